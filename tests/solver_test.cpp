#include "tempter/solver.hpp"

#include <gtest/gtest.h>

#include <climits>

#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/work.hpp"

namespace {

using support::Puzzle;
using support::Rows;
using tempter::Maze;
using tempter::Solver;
using tempter::detail::gridOf;
using tempter::detail::Work;

std::vector<Puzzle> hardPuzzles(const std::string& name) {
  return support::parse(support::readFile("tests/data/hard/" + name + ".in"));
}

// Checks all three questions, for every T up to the number of cells, which is one too many.
void expectLengths(const Rows& rows, const std::vector<int>& lengths) {
  const Solver solver{Maze(rows)};
  ASSERT_EQ(solver.possibleSteps(), lengths) << support::text({rows, 0});
  for (int steps = 0; steps <= support::height(rows) * support::width(rows); ++steps) {
    const bool expected = support::contains(lengths, steps);
    const std::vector<tempter::Cell> route = solver.route(steps);
    ASSERT_EQ(solver.canEscape(steps), expected) << support::text({rows, steps});
    ASSERT_TRUE(expected ? support::isRoute({rows, steps}, route) : route.empty())
        << support::text({rows, steps});
  }
}

TEST(Solver, StartBesideDoor) { expectLengths({"SD", ".."}, {1, 3}); }
TEST(Solver, DoorWalledOff) { expectLengths({"S..", "..X", ".XD"}, {}); }
TEST(Solver, NeverPassesThroughTheDoor) { expectLengths({"SD..", "X..."}, {1}); }
TEST(Solver, NeverGoesBackOverTheStart) { expectLengths({"..SD", "...X"}, {1}); }
TEST(Solver, CoversTheWholeGrid) { expectLengths({"S..", "...", "..D"}, {4, 6, 8}); }
TEST(Solver, WideGrid) { expectLengths({"S...", "D..."}, {1, 3, 5, 7}); }
TEST(Solver, TallGrid) { expectLengths({"SD", "..", "..", ".."}, {1, 3, 5, 7}); }
TEST(Solver, OneRow) { expectLengths({"S........D"}, {9}); }
TEST(Solver, OneColumn) { expectLengths({"D", ".", ".", ".", ".", ".", ".", ".", ".", "S"}, {9}); }
TEST(Solver, NeverWrapsRoundAnEdge) { expectLengths({"XXXXXXXXXS", "DXXXXXXXXX"}, {}); }
TEST(Solver, GapBetweenLengths) { expectLengths({"SD.", ".X.", "..."}, {1, 7}); }

TEST(Solver, OneStepTooManyForTheOpenCells) {
  EXPECT_TRUE(Solver(Maze({"S.X", "D.X"})).canEscape(3));
  EXPECT_FALSE(Solver(Maze({"S..", "D.X"})).canEscape(5));
}

TEST(Solver, SizeLimit) {
  Rows rows(10, "..........");
  rows[0][0] = 'S';
  rows[9][0] = 'D';
  std::vector<int> lengths;
  for (int steps = 9; steps <= 99; steps += 2) lengths.push_back(steps);
  expectLengths(rows, lengths);
}

TEST(Solver, TakesAnyTimeButANegativeOne) {
  const Solver solver(Maze({"SD", ".."}));
  EXPECT_FALSE(solver.canEscape((1LL << 32) + 1));
  EXPECT_FALSE(solver.canEscape(LLONG_MAX));
  EXPECT_TRUE(solver.route(LLONG_MAX).empty());
  EXPECT_THROW(solver.canEscape(-1), std::invalid_argument);
  EXPECT_THROW(solver.route(LLONG_MIN), std::invalid_argument);
}

TEST(Solver, MatchesTheOracleOnRandomMazes) {
  support::Generator random(7);
  for (int round = 0; round < 1500; ++round) {
    const Rows rows = round % 50 == 0 ? random.maze(6, 6, 20) : random.mazeOfAtMost(30, 35);
    ASSERT_NO_FATAL_FAILURE(expectLengths(rows, support::walkLengths(rows)));
  }
}

TEST(Solver, AgreesWithItsPossibleStepsOnEveryShape) {
  support::Generator random(15);
  for (int round = 0; round < 400; ++round) {
    const Rows rows = random.mazeOfAtMost(100, 30);
    ASSERT_NO_FATAL_FAILURE(expectLengths(rows, Solver(Maze(rows)).possibleSteps()));
  }
}

Rows rotated(const Rows& rows) {
  Rows result(rows[0].size());
  for (const std::string& row : rows) {
    for (std::size_t col = 0; col < row.size(); ++col) result[col].insert(0, 1, row[col]);
  }
  return result;
}

Rows withEndsSwapped(Rows rows) {
  const tempter::Cell start = support::find(rows, 'S'), door = support::find(rows, 'D');
  std::swap(support::at(rows, start.row, start.col), support::at(rows, door.row, door.col));
  return rows;
}

TEST(Solver, IgnoresRotationReflectionAndDirection) {
  support::Generator random(8);
  for (int round = 0; round < 140; ++round) {
    auto [rows, steps] = random.tight(4 + round % 7);
    const bool expected = Solver(Maze(rows)).canEscape(steps);
    for (int image = 0; image < 8; ++image) {
      rows = image == 4 ? Rows(rows.rbegin(), rows.rend()) : rotated(rows);
      ASSERT_EQ(Solver(Maze(rows)).canEscape(steps), expected) << support::text({rows, steps});
      ASSERT_EQ(Solver(Maze(withEndsSwapped(rows))).canEscape(steps), expected)
          << support::text({rows, steps});
    }
  }
}

TEST(Solver, HandsOverToTheSweepAtAnyBudget) {
  support::Generator random(9);
  int sweptYes = 0, sweptNo = 0;
  for (int round = 0; round < 1000; ++round) {
    const Puzzle puzzle = random.tight(5);
    const bool expected = support::contains(support::walkLengths(puzzle.rows), puzzle.steps);
    for (const int budget : {0, 1, 2, 3, 5, 8, 13, 21}) {
      Work work;
      ASSERT_EQ(decide(gridOf(puzzle.rows), puzzle.steps, {2, budget}, work), expected)
          << support::text(puzzle);
      if (work.states > 0) ++(expected ? sweptYes : sweptNo);
    }
  }
  EXPECT_GT(sweptYes, 100);
  EXPECT_GT(sweptNo, 100);
}

TEST(Solver, RoutesAreValidWhereTheSearchGivesOut) {
  support::Generator random(10);
  for (int found = 0, round = 0; found < 20; ++round) {
    ASSERT_LT(round, 5000);
    const Puzzle puzzle = random.tight(10);
    const auto [isYes, work] = support::solve(puzzle);
    if (!isYes || work.states == 0) continue;
    ++found;
    ASSERT_TRUE(support::isRoute(puzzle, Solver(Maze(puzzle.rows)).route(puzzle.steps)))
        << support::text(puzzle);
  }
}

TEST(Solver, TheSearchAnswersNearlyEveryTightMaze) {
  support::Generator random(11);
  long nodes = 0, swept = 0;
  for (int round = 0; round < 2000; ++round) {
    const Puzzle puzzle = random.tight(6);
    const Work work = support::solve(puzzle).work;
    nodes += work.narrowNodes + work.wideNodes;
    swept += work.states > 0 ? 1 : 0;
  }
  EXPECT_LT(nodes, 2000 * 40);
  EXPECT_LT(swept, 2000 * 3 / 100);
}

TEST(Solver, TheSearchFindsEveryRouteOfTheOpenTenByTen) {
  for (int start = 0; start < 100; ++start) {
    for (int door = start + 1; door < 100; ++door) {
      const Rows rows = support::openMaze(10, 10, start, door);
      for (int steps = 70; steps < 100; ++steps) {
        ASSERT_EQ(support::solve({rows, steps}).work.states, 0) << support::text({rows, steps});
      }
    }
  }
}

TEST(Solver, ARouteTakesNoMoreWorkThanItsAnswer) {
  for (const char* name : {"roomy-10x10", "slowest-explain", "walled-10x10"}) {
    for (const Puzzle& puzzle : hardPuzzles(name)) {
      Work work;
      const auto route = Solver(Maze(puzzle.rows), work).route(puzzle.steps);
      EXPECT_TRUE(support::isRoute(puzzle, route)) << name;
      EXPECT_EQ(support::total(work), support::total(support::solve(puzzle).work)) << name;
    }
  }
}

TEST(Solver, AnswersWithTheSearchBeforeItTriesTheSweep) {
  const Maze maze({"S.X.", "..X.", "...D"});
  Work answering, routing;
  EXPECT_TRUE(Solver(maze, answering).canEscape(7));
  EXPECT_EQ(Solver(maze, routing).route(7).size(), 8U);
  for (const Work& work : {answering, routing}) {
    EXPECT_GE(work.narrowNodes, 6);
    EXPECT_EQ(work.states, 0);
  }
}

TEST(Solver, UsesTheNarrowBoardUpToSixBySix) {
  Rows rows{"S.....", "......", "......", "......", "......", ".....D"};
  EXPECT_EQ(support::solve({rows, 10}).work.narrowNodes, 9);
  EXPECT_EQ(support::solve({rows, 10}).work.wideNodes, 0);
  rows.emplace_back("......");
  EXPECT_EQ(support::solve({rows, 10}).work.wideNodes, 9);
}

TEST(Solver, HasAsManyHardMazesAsTheReferenceSays) {
  EXPECT_EQ(hardPuzzles("6x6").size(), 200U);
  EXPECT_EQ(hardPuzzles("10x10").size(), 60U);
}

TEST(Solver, HardMazesTakeBoundedWork) {
  const std::vector<std::pair<std::string, long>> limits{
      {"6x6", 150000},       {"10x10", 800000},         {"roomy-10x10", 2000},
      {"slowest-6x6", 2500}, {"slowest-10x10", 600000}, {"walled-10x10", 750000}};
  for (const auto& [name, limit] : limits) {
    long work = 0;
    std::string answers;
    for (const Puzzle& puzzle : hardPuzzles(name)) {
      const support::Solution solution = support::solve(puzzle);
      answers += solution.isYes ? "YES\n" : "NO\n";
      work += support::total(solution.work);
    }
    EXPECT_EQ(answers, support::readFile("tests/data/hard/" + name + ".out")) << name;
    EXPECT_LT(work, limit) << name;
  }
}

}  // namespace
