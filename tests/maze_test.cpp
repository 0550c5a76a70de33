#include "tempter/maze.hpp"

#include <gtest/gtest.h>

#include "support/puzzles.hpp"

namespace {

using support::Rows;

TEST(Maze, RefusesEveryKindOfInvalidMaze) {
  Rows elevenRows(11, ".");
  elevenRows[0] = "S";
  elevenRows[1] = "D";
  const std::vector<Rows> invalid{{}, {""}, {"S"}, {"S."}, {".D"}, {"SSD"}, {"SDD"}, {"SD#"},
      {"sd"}, {std::string("SD\0", 3)}, {"SD", "."}, {"SD", "..."}, {"SD", ""}, {"SD........."},
      elevenRows};
  for (const Rows& rows : invalid) {
    EXPECT_THROW(tempter::Maze{rows}, std::invalid_argument) << testing::PrintToString(rows);
  }
}

TEST(Maze, KeepsItsShapeAndCells) {
  const tempter::detail::Grid grid = support::gridOf({".XS", "DX."});
  EXPECT_EQ(grid.rows, 2);
  EXPECT_EQ(grid.cols, 3);
  EXPECT_EQ(grid.start, 2);
  EXPECT_EQ(grid.door, 11);
  EXPECT_EQ(grid.floor.low, 1U | 1U << 13);
}

}  // namespace
