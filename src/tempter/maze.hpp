// A maze that is known to be valid.
#ifndef TEMPTER_MAZE_HPP
#define TEMPTER_MAZE_HPP

#include <stdexcept>
#include <string>
#include <vector>

#include "detail/bitboard.hpp"

namespace tempter {

constexpr int kMaxSide = 10;

namespace detail {

struct Grid {
  int rows, cols;
  int start, door;  // Cell numbers; -1 until placed.
  Wide floor;       // Without the start and the door.
};

// Puts one of S D X . on a cell. False for any other symbol, and for a second S or D.
inline bool place(Grid& grid, int cell, int symbol) {
  if (symbol == '.') grid.floor = grid.floor | only(cell);
  if (symbol != 'S' && symbol != 'D') return symbol == '.' || symbol == 'X';
  int& end = symbol == 'S' ? grid.start : grid.door;
  if (end < 0) end = cell;
  return end == cell;
}

struct MazeAccess;

}  // namespace detail

class Maze {
public:
  // Throws std::invalid_argument unless `rows` is a rectangle of S D X . with one S, one D and no
  // side above kMaxSide.
  explicit Maze(const std::vector<std::string>& rows) : grid_{0, 0, -1, -1, {0, 0}} {
    for (const std::string& row : rows) {
      require(rows.size() <= kMaxSide && row.size() <= kMaxSide, "at most 10 rows and columns");
      require(row.size() == rows[0].size(), "rows of equal length");
      int cell = grid_.rows++ * detail::kStride;
      for (const char symbol : row) {
        require(detail::place(grid_, cell++, symbol), "one S, one D and otherwise only X and .");
      }
      grid_.cols = static_cast<int>(row.size());
    }
    require(grid_.start >= 0 && grid_.door >= 0, "an S and a D");
  }

private:
  friend struct detail::MazeAccess;

  explicit Maze(const detail::Grid& grid) : grid_(grid) {}

  static void require(bool holds, const char* rule) {
    if (!holds) throw std::invalid_argument(std::string("a maze must have ") + rule);
  }

  detail::Grid grid_;
};

struct detail::MazeAccess {
  static Maze fromValid(const Grid& grid) { return Maze(grid); }
  static const Grid& grid(const Maze& maze) { return maze.grid_; }
};

}  // namespace tempter

#endif
