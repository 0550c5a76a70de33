// Each pruning on a small maze that needs it: without it, the same NO takes more work. That none
// loses a route is shown against the oracle, in the tests of the engines.
#include "tempter/detail/prunings.hpp"

#include <gtest/gtest.h>

#include "support/work.hpp"

namespace tempter::detail {
namespace {

using support::statesSwept;

long workToRefute(const support::Puzzle& puzzle) {
  const auto [isYes, work] = support::solve(puzzle);
  EXPECT_FALSE(isYes);
  return support::total(work);
}

TEST(Pruning, OpenCells) {
  EXPECT_EQ(workToRefute({{"S.X", "D.."}, 5}), 0) << "one cell short";
  EXPECT_EQ(workToRefute({{"S.X", "D.X"}, 5}), 0) << "two cells short";
  EXPECT_FALSE(hasTooFewOpenCells(gridOf({"S.X", "D.X"}), 3));
}

TEST(Pruning, ManhattanDistance) {
  EXPECT_EQ(workToRefute({{"S..", "...", "..D"}, 2}), 0);
  EXPECT_FALSE(isBelowManhattanDistance(gridOf({"S..", "...", "..D"}), 4));
}

TEST(Pruning, Parity) { EXPECT_EQ(workToRefute({{"S..", "...", "..D"}, 5}), 0); }

TEST(Pruning, TrueDistance) { EXPECT_EQ(workToRefute({{"....", "S.XD"}, 3}), 1); }

TEST(Pruning, DeadEndsAtTheStart) { EXPECT_EQ(workToRefute({{"..D.S"}, 4}), 1); }
TEST(Pruning, DeadEndsTwoDeep) { EXPECT_EQ(workToRefute({{"S.D..."}, 4}), 1); }
TEST(Pruning, DeadEndsAtEachNode) { EXPECT_EQ(workToRefute({{"X...S", "..X.D"}, 5}), 3); }

TEST(Pruning, SealedDoor) { EXPECT_EQ(workToRefute({{"XSX", "..D", "..X"}, 4}), 2); }

// The room behind S has no dead end, and cells of both colours.
TEST(Pruning, FloodFill) { EXPECT_EQ(workToRefute({{".S..", "DX.."}, 4}), 1); }

// Six steps need five floor cells, two of the door's colour. There are five, but one of that
// colour.
TEST(Pruning, Colours) { EXPECT_EQ(workToRefute({{"S.X", "...", "X.D"}, 6}), 1); }

TEST(Pruning, TheCostlyOnesReturnAfterAFailedMove) {
  EXPECT_EQ(workToRefute({{"..", "DS", ".."}, 5}), 4);
}

TEST(Pruning, TheSweepUsesThemToo) {
  EXPECT_EQ(statesSwept({{"S.X", "...", "X.D"}, 6}), 0) << "colours";
  EXPECT_EQ(statesSwept({{"..D.S"}, 2}), statesSwept({{"XXD.S"}, 2})) << "dead ends";
  EXPECT_EQ(statesSwept({{".S..", "DX.."}, 2}), statesSwept({{".SXX", "DXXX"}, 2})) << "flood fill";
  const support::Rows open{"S...", "....", "....", "D..."};
  EXPECT_LT(statesSwept({open, 15}), statesSwept({open, 3})) << "colours, at each skipped cell";
}

}  // namespace
}  // namespace tempter::detail
