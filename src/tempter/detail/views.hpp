// The same maze, turned or walked backwards. It has the same routes, but the engines meet its cells
// in another order, and a maze that is hard in one view is often easy in another.
#ifndef TEMPTER_DETAIL_VIEWS_HPP
#define TEMPTER_DETAIL_VIEWS_HPP

#include <algorithm>
#include <utility>

#include "grid.hpp"

namespace tempter {
namespace detail {

struct View {
  int quarterTurns;  // Clockwise.
  bool isBackwards;  // From D to S.
};

// The search's attempts in order: each view from both ends, and opposite views first.
inline View viewFor(int attempt) {
  const int quarterTurns[] = {0, 2, 1, 3};
  return {quarterTurns[attempt / 2 % 4], attempt % 2 == 1};
}

inline Cell turned(Cell cell, const Grid& grid, int quarterTurns) {
  const int fromBottom = grid.rows - 1 - cell.row, fromRight = grid.cols - 1 - cell.col;
  if (quarterTurns == 1) return {cell.col, fromBottom};
  if (quarterTurns == 2) return {fromBottom, fromRight};
  if (quarterTurns == 3) return {fromRight, cell.row};
  return cell;
}

inline int turned(int cell, const Grid& grid, int quarterTurns) {
  return numberOf(turned(cellOf(cell), grid, quarterTurns));
}

inline Grid seenIn(View view, const Grid& grid) {
  Grid seen = grid;
  if (view.quarterTurns != 0) {
    if (view.quarterTurns % 2 == 1) std::swap(seen.rows, seen.cols);
    seen.start = turned(grid.start, grid, view.quarterTurns);
    seen.door = turned(grid.door, grid, view.quarterTurns);
    seen.floor = Wide{0, 0};
    for (Wide rest = grid.floor; rest; rest = rest & ~firstOf(rest)) {
      seen.floor = seen.floor | only(turned(numberOf(firstOf(rest)), grid, view.quarterTurns));
    }
  }
  if (view.isBackwards) std::swap(seen.start, seen.door);
  return seen;
}

// Makes a route through `seen` into one through the maze as it was given.
inline void undo(View view, const Grid& seen, Route& route) {
  for (Cell& cell : route) cell = turned(cell, seen, (4 - view.quarterTurns) % 4);
  if (view.isBackwards) std::reverse(route.begin(), route.end());
}

// The sweep's states multiply with each column, and again once it has passed S or D. So it is best
// with the short side on top, and then with the first of those two as late as it can be. It must
// not look at the walls, or the worst case in decide.hpp would not hold.
inline View bestViewForSweep(const Grid& grid) {
  const auto cost = [&](int turns) {
    const int firstEnd = std::min(turned(grid.start, grid, turns), turned(grid.door, grid, turns));
    return std::make_pair(turns % 2 == 1 ? grid.rows : grid.cols, -firstEnd);
  };
  int best = 0;
  for (int turns = 1; turns < 4; ++turns) {
    if (cost(turns) < cost(best)) best = turns;
  }
  return {best, false};
}

}  // namespace detail
}  // namespace tempter

#endif
