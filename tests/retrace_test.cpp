#include "tempter/detail/retrace.hpp"

#include <gtest/gtest.h>

#include "support/oracle.hpp"

namespace tempter::detail {
namespace {

void expectRoutes(const support::Rows& rows, const std::vector<int>& lengths) {
  const Grid grid = gridOf(rows);
  for (int steps = manhattanDistance(grid); steps <= grid.rows * grid.cols; steps += 2) {
    Sweep sweep(grid, steps);
    const Route route = retrace(sweep);
    ASSERT_TRUE(support::contains(lengths, steps) ? support::isRoute({rows, steps}, route)
                                                  : route.empty())
        << support::text({rows, steps});
  }
}

TEST(Retrace, FindsARouteOfEveryLengthThatTheOracleFinds) {
  support::Generator random(18);
  for (int round = 0; round < 1500; ++round) {
    const support::Rows rows = random.mazeOfAtMost(30, 30);
    ASSERT_NO_FATAL_FAILURE(expectRoutes(rows, support::walkLengths(rows)));
  }
}

TEST(Retrace, FindsARouteOfEveryLengthUpToTenByTen) {
  support::Generator random(19);
  for (int round = 0; round < 20; ++round) {
    const support::Rows rows = random.maze(10 - round % 3, 10 - round % 4, 40);
    ASSERT_NO_FATAL_FAILURE(expectRoutes(rows, Solver(Maze(rows)).possibleSteps()));
  }
}

}  // namespace
}  // namespace tempter::detail
