// A maze in the form that the engines work on.
#ifndef TEMPTER_DETAIL_GRID_HPP
#define TEMPTER_DETAIL_GRID_HPP

#include <vector>

#include "../cell.hpp"
#include "bitboard.hpp"

namespace tempter {
namespace detail {

using Route = std::vector<Cell>;  // From the start to the door, both included.

inline int numberOf(Cell cell) { return cell.row * kStride + cell.col; }
inline Cell cellOf(int number) { return {number / kStride, number % kStride}; }

constexpr int kUnplaced = -1;

struct Grid {
  int rows, cols;
  int start, door;  // Cell numbers.
  Wide floor;       // Without the start and the door.
};

inline Grid allWalls(int rows, int cols) { return {rows, cols, kUnplaced, kUnplaced, {0, 0}}; }

inline bool isCellSymbol(int c) { return c == '.' || c == 'X' || c == 'S' || c == 'D'; }

// Builds a grid cell by cell, starting from allWalls(). False for a second S or D.
inline bool placeSymbol(Grid& grid, Cell cell, int symbol) {
  if (symbol == '.') grid.floor = grid.floor | only(numberOf(cell));
  if (symbol == 'S' || symbol == 'D') {
    int& place = symbol == 'S' ? grid.start : grid.door;
    if (place != kUnplaced) return false;
    place = numberOf(cell);
  }
  return true;
}

inline bool fitsNarrow(const Grid& grid) {
  return (grid.floor | only(grid.start) | only(grid.door)).high == 0;
}

}  // namespace detail
}  // namespace tempter

#endif
