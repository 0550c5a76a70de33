#include "tempter/maze.hpp"

#include <gtest/gtest.h>

#include "support/puzzles.hpp"

namespace tempter {
namespace {

using support::Rows;

std::string refusal(const Rows& rows) {
  try {
    return "accepted with " + std::to_string(Maze(rows).rows()) + " rows";
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(Maze, RefusesEveryKindOfInvalidMazeAndSaysWhere) {
  Rows elevenRows(11, ".");
  elevenRows[0] = "S";
  elevenRows[1] = "D";
  const std::vector<std::pair<Rows, std::string>> faults{
      {{}, "the maze has no S"},
      {{""}, "the maze has no S"},
      {{".D"}, "the maze has no S"},
      {{"S"}, "the maze has no D"},
      {{"S."}, "the maze has no D"},
      {{"SSD"}, "row 1, column 2: a second S"},
      {{"SD", "D."}, "row 2, column 1: a second D"},
      {{"SD#"}, "row 1, column 3: expected S, D, X or ."},
      {{"sd"}, "row 1, column 1: expected S, D, X or ."},
      {{std::string("SD\0", 3)}, "row 1, column 3: expected S, D, X or ."},
      {{"SD", "."}, "row 2, column 2: the row is shorter than row 1"},
      {{"SD", ""}, "row 2, column 1: the row is shorter than row 1"},
      {{"SD", "..."}, "row 2, column 3: the row is longer than row 1"},
      {{"", "SD"}, "row 2, column 1: the row is longer than row 1"},
      {{"SD........."}, "row 1, column 11: a maze has at most 10 rows and columns"},
      {elevenRows, "row 11, column 1: a maze has at most 10 rows and columns"},
  };
  for (const auto& [rows, message] : faults) EXPECT_EQ(refusal(rows), message);
}

TEST(Maze, KeepsItsShapeAndCells) {
  support::Generator random(16);
  for (int round = 0; round < 200; ++round) {
    const Rows rows = random.mazeOfAtMost(100, 50);
    const Maze maze(rows);
    ASSERT_EQ(support::rowsOf(maze), rows);
    ASSERT_EQ(maze.start(), support::find(rows, 'S'));
    ASSERT_EQ(maze.door(), support::find(rows, 'D'));
    ASSERT_EQ(maze.at(maze.door()), 'D');
  }
}

TEST(Maze, HasNoCellsOutsideIt) {
  const Maze maze({".XS", "DX."});
  for (const Cell cell : {Cell{-1, 0}, Cell{0, -1}, Cell{2, 0}, Cell{0, 3}}) {
    EXPECT_THROW(maze.at(cell), std::out_of_range);
  }
}

TEST(Cell, ComparesBothCoordinates) {
  const Cell cell{1, 2};
  for (const Cell other : {Cell{1, 2}, Cell{1, 3}, Cell{0, 2}, Cell{2, 1}}) {
    const bool isSame = other.row == 1 && other.col == 2;
    EXPECT_EQ(cell == other, isSame);
    EXPECT_EQ(cell != other, !isSame);
  }
}

}  // namespace
}  // namespace tempter
