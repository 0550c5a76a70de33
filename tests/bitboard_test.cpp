#include "tempter/detail/bitboard.hpp"

#include <gtest/gtest.h>

#include "support/puzzles.hpp"

namespace tempter::detail {
namespace {

template <class Board>
void checkAgainstCellByCell(int side) {
  support::Generator random(1);
  for (int round = 0; round < 200; ++round) {
    const support::Rows rows = random.maze(side, side, 80);
    const auto floor = Board(gridOf(rows).floor);
    const auto isFloor = [&](int row, int col) {
      return row >= 0 && row < side && col >= 0 && col < side && support::at(rows, row, col) == '.';
    };
    ASSERT_EQ(countCells(floor), support::floorCells(rows));
    const Touching<Board> near = touching(floor);
    int floorSeen = 0;
    for (int i = 0; i < side * side; ++i) {
      const int row = i / side, col = i % side;
      const auto has = [&](Board cells) { return bool(cells & Board(only(row * kStride + col))); };
      const int neighbours = isFloor(row - 1, col) + isFloor(row + 1, col) + isFloor(row, col - 1) +
                             isFloor(row, col + 1);
      ASSERT_EQ(numberOf(Board(only(row * kStride + col))), row * kStride + col);
      ASSERT_EQ(has(near.one), neighbours >= 1);
      ASSERT_EQ(has(near.two), neighbours >= 2);
      ASSERT_EQ(has(near.three), neighbours >= 3);
      ASSERT_EQ(has(near.four), neighbours == 4);
      ASSERT_EQ(has(Board(sameColourAs(kStride))), (row + col) % 2 == 1);
      ASSERT_EQ(has(firstOf(floor)), isFloor(row, col) && floorSeen++ == 0);
    }
  }
}

TEST(Bitboard, NarrowHoldsSixBySix) { checkAgainstCellByCell<Narrow>(6); }
TEST(Bitboard, WideHoldsTenByTen) { checkAgainstCellByCell<Wide>(10); }

}  // namespace
}  // namespace tempter::detail
