#include "tempter/detail/sweep.hpp"

#include <gtest/gtest.h>

#include "support/oracle.hpp"

namespace tempter::detail {
namespace {

TEST(Sweep, AloneMatchesTheOracleFromEveryLength) {
  support::Generator random(5);
  for (int round = 0; round < 1500; ++round) {
    const support::Rows rows = random.mazeOfAtMost(30, 30);
    const Grid grid = gridOf(rows);
    const std::vector<int> lengths = support::walkLengths(rows);
    for (int steps = 2 - manhattanDistance(grid) % 2; steps <= 32; steps += 2) {
      std::uint64_t expected = 0;
      for (const int length : lengths) {
        if (length >= steps) expected |= std::uint64_t{1} << (length - steps) / 2;
      }
      ASSERT_EQ(Sweep(grid, steps).run(), expected) << support::text({rows, steps});
    }
  }
}

TEST(Sweep, AgreesWithTheSearchUpToTenByTen) {
  support::Generator random(6);
  int yes = 0, no = 0;
  for (int round = 0; round < 250; ++round) {
    const int height = random.between(6, 10);
    const support::Rows rows = random.maze(height, random.between(6, 10), 35);
    const Grid grid = gridOf(rows);
    int steps = manhattanDistance(grid);
    for (auto lengths = Sweep(grid, steps).run(); steps <= countCells(grid.floor) + 1;
         steps += 2, lengths >>= 1) {
      const Verdict verdict = Search<Wide>(grid, 10000).run(steps);
      if (verdict == Verdict::kOutOfBudget) continue;
      ++(verdict == Verdict::kYes ? yes : no);
      ASSERT_EQ(verdict == Verdict::kYes, (lengths & 1) != 0) << support::text({rows, steps});
    }
  }
  EXPECT_GT(yes, 3000);
  EXPECT_GT(no, 500);
}

TEST(Sweep, FindsEveryLengthOfTheOpenTenByTen) {
  support::Rows rows(10, "..........");
  rows[0] = "SD........";
  EXPECT_EQ(Sweep(gridOf(rows), 1).run(), (std::uint64_t{1} << 50) - 1);
}

}  // namespace
}  // namespace tempter::detail
