// The argument in decide.hpp: no maze costs more than the budget plus the sweep of its twin.
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/work.hpp"

namespace tempter::detail {
namespace {

using support::Rows;
using support::statesSwept;

TEST(WorstCase, WallsAndALargerTimeOnlyRemoveStates) {
  support::Generator random(21);
  for (int round = 0; round < 3000; ++round) {
    const Rows rows = round % 100 == 0 ? random.maze(10, 10, 8) : random.mazeOfAtMost(56, 20);
    const int least = manhattanDistance(gridOf(rows));
    const int steps = least + 2 * random.between(1, 1 + support::floorCells(rows) / 2);
    const long atLeastTime = statesSwept({rows, least});
    ASSERT_LE(atLeastTime, support::sweepOfTwin(rows)) << support::text(rows, least);
    ASSERT_LE(statesSwept({rows, steps}), atLeastTime) << support::text(rows, steps);
    ASSERT_EQ(support::workOfPossibleSteps(rows), atLeastTime) << "the same view for both";
  }
}

TEST(WorstCase, HoldsWhereTheSearchGivesOut) {
  support::Generator random(22);
  int swept = 0;
  for (int round = 0; round < 3000; ++round) {
    const support::Puzzle puzzle = random.tight(5 + round % 6);
    const Work work = support::solve(puzzle).work;
    if (work.states == 0) continue;
    ++swept;
    ASSERT_LE(support::total(work), support::boundFor(puzzle.rows)) << support::text(puzzle);
  }
  EXPECT_GT(swept, 50);
}

// `slowest 10 --bound` takes minutes, so only the twin that it names is tried here.
TEST(WorstCase, OfTheCostliestTwinIsWhatTheManualSays) {
  const auto twins = support::parse(support::readFile("tests/data/hard/costliest-sweep.in"));
  EXPECT_EQ(support::boundFor(twins.at(0).rows), 831939);
}

TEST(WorstCase, HoldsForTheHardMazes) {
  for (const std::string& name : support::inputsIn("tests/data/hard")) {
    for (const support::Puzzle& puzzle : support::parse(support::readFile(name + ".in"))) {
      EXPECT_LE(support::total(support::solve(puzzle).work), support::boundFor(puzzle.rows))
          << name;
    }
  }
}

}  // namespace
}  // namespace tempter::detail
