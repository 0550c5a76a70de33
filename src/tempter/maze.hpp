// A maze that is known to be valid.
#ifndef TEMPTER_MAZE_HPP
#define TEMPTER_MAZE_HPP

#include <stdexcept>
#include <string>
#include <vector>

#include "cell.hpp"
#include "detail/grid.hpp"

namespace tempter {

class Maze;

namespace detail {
inline Grid gridOf(const std::vector<std::string>& rows);
inline Maze mazeOf(const Grid& validGrid);
}  // namespace detail

class Maze {
 public:
  // Throws std::invalid_argument unless `rows` is a rectangle of S D X . with one S, one D and no
  // side above kMaxSide. The message counts rows and columns from 1.
  explicit Maze(const std::vector<std::string>& rows) : grid_(detail::gridOf(rows)) {}

  int rows() const { return grid_.rows; }
  int cols() const { return grid_.cols; }
  Cell start() const { return detail::cellOf(grid_.start); }
  Cell door() const { return detail::cellOf(grid_.door); }

  // One of S D X . for a cell of the maze. Throws std::out_of_range for any other.
  char at(int row, int col) const { return at(Cell{row, col}); }
  char at(Cell cell) const {
    if (cell.row < 0 || cell.row >= rows() || cell.col < 0 || cell.col >= cols()) {
      throw std::out_of_range("the cell is outside the maze");
    }
    const int number = detail::numberOf(cell);
    if (number == grid_.start) return 'S';
    if (number == grid_.door) return 'D';
    return grid_.floor & detail::only(number) ? '.' : 'X';
  }

 private:
  friend class Solver;
  friend Maze detail::mazeOf(const detail::Grid& validGrid);

  explicit Maze(const detail::Grid& grid) : grid_(grid) {}

  detail::Grid grid_;
};

namespace detail {

// For numbers >= 0. Some MinGW libraries have no std::to_string.
inline std::string str(long long number) {
  return (number >= 10 ? str(number / 10) : "") + static_cast<char>('0' + number % 10);
}

[[noreturn]] inline void refuseCell(Cell cell, const std::string& fault) {
  throw std::invalid_argument("row " + str(cell.row + 1) + ", column " + str(cell.col + 1) + ": " +
                              fault);
}

inline Grid gridOf(const std::vector<std::string>& rows) {
  Grid grid = allWalls(0, 0);
  for (const std::string& row : rows) {
    Cell cell{grid.rows++, 0};
    for (const char symbol : row) {
      if (cell.row == kMaxSide || cell.col == kMaxSide) {
        refuseCell(cell, "a maze has at most " + str(kMaxSide) + " rows and columns");
      }
      if (cell.row > 0 && cell.col == grid.cols) refuseCell(cell, "the row is longer than row 1");
      if (!isCellSymbol(symbol)) refuseCell(cell, "expected S, D, X or .");
      if (!placeSymbol(grid, cell, symbol)) refuseCell(cell, std::string("a second ") + symbol);
      ++cell.col;
    }
    if (cell.col < grid.cols) refuseCell(cell, "the row is shorter than row 1");
    grid.cols = cell.col;
  }
  if (grid.start == kUnplaced) throw std::invalid_argument("the maze has no S");
  if (grid.door == kUnplaced) throw std::invalid_argument("the maze has no D");
  return grid;
}

// For a reader that has checked the maze while building its grid.
inline Maze mazeOf(const Grid& validGrid) { return Maze(validGrid); }

}  // namespace detail
}  // namespace tempter

#endif
