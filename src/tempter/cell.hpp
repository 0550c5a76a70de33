// A place in a maze, and how large a maze may be.
#ifndef TEMPTER_CELL_HPP
#define TEMPTER_CELL_HPP

namespace tempter {

constexpr int kMaxSide = 10;

struct Cell {
  int row, col;  // From 0.
};

constexpr bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }
constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }

}  // namespace tempter

#endif
