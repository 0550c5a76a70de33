#include "tempter/detail/search.hpp"

#include <gtest/gtest.h>

#include <climits>

#include "support/oracle.hpp"

namespace tempter::detail {
namespace {

template <class Board>
void checkAloneAgainstOracle(const support::Rows& rows) {
  const Grid grid = gridOf(rows);
  const std::vector<int> lengths = support::walkLengths(rows);
  for (int steps = 2 - manhattanDistance(grid) % 2; steps <= grid.rows * grid.cols; steps += 2) {
    ASSERT_EQ(Search<Board>(grid, INT_MAX).run(steps),
              support::contains(lengths, steps) ? Verdict::kYes : Verdict::kNo)
        << support::text({rows, steps});
  }
}

TEST(Search, AloneMatchesTheOracleOnTheNarrowBoard) {
  support::Generator random(2);
  for (int round = 0; round < 600; ++round) {
    const int rows = random.between(2, 6);
    checkAloneAgainstOracle<Narrow>(random.maze(rows, random.between(1, rows <= 4 ? 6 : 5), 30));
  }
}

TEST(Search, AloneMatchesTheOracleOnTheWideBoard) {
  support::Generator random(3);
  for (int round = 0; round < 1000; ++round)
    checkAloneAgainstOracle<Wide>(random.mazeOfAtMost(30, 30));
}

TEST(Search, SaysOutOfBudgetUntilTheBudgetIsEnough) {
  support::Generator random(4);
  for (int round = 0; round < 500; ++round) {
    const support::Puzzle puzzle = random.tight(5);
    const Grid grid = gridOf(puzzle.rows);
    Search<Narrow> whole(grid, INT_MAX);
    const Verdict truth = whole.run(puzzle.steps);
    for (int budget = 0; budget <= whole.nodes(); ++budget) {
      ASSERT_EQ(Search<Narrow>(grid, budget).run(puzzle.steps),
                budget < whole.nodes() ? Verdict::kOutOfBudget : truth)
          << support::text(puzzle);
    }
  }
}

}  // namespace
}  // namespace tempter::detail
