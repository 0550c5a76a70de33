// Every pruning, each with the reason why it cannot lose a route. Here `steps` is the number of
// steps still to take, `head` the walker's cell and `floor` the floor cells not yet visited.
#ifndef TEMPTER_DETAIL_PRUNINGS_HPP
#define TEMPTER_DETAIL_PRUNINGS_HPP

#include <algorithm>
#include <cstdlib>

#include "grid.hpp"

namespace tempter {
namespace detail {

inline int manhattanDistance(const Grid& grid) {
  const Cell start = cellOf(grid.start), door = cellOf(grid.door);
  return std::abs(start.row - door.row) + std::abs(start.col - door.col);
}

// Open cells: each step but the last uses up a floor cell.
inline bool hasTooFewOpenCells(const Grid& grid, long long steps) {
  return steps > countCells(grid.floor) + 1;
}

// Manhattan distance: a step comes at most one cell closer to the door.
inline bool isBelowManhattanDistance(const Grid& grid, long long steps) {
  return steps < manhattanDistance(grid);
}

// Parity: a step comes one cell closer to the door or goes one farther, so the steps beyond the
// Manhattan distance come in pairs. One check at the start is enough: each move changes both the
// steps left and the distance by one, so their difference stays even.
inline bool hasWrongParity(const Grid& grid, long long steps) {
  return (steps - manhattanDistance(grid)) % 2 != 0;
}

// True distance, which is Manhattan distance with the walls counted: no route beats the shortest.
// Visited cells only make a way longer, so distances measured at the start hold throughout.
template <class Board>
class TrueDistance {
 public:
  // A breadth-first search from the door, a whole ring of cells at a time.
  TrueDistance(Board floor, Board door) {
    within_[0] = door;
    do {
      within_[farthest_ + 1] = spread(within_[farthest_], floor);
      ++farthest_;
    } while (within_[farthest_] != within_[farthest_ - 1]);
  }

  Board nearEnough(Board cells, int steps) const {
    return cells & within_[std::min(steps, farthest_)];
  }

 private:
  int farthest_ = 0;
  Board within_[kMaxSide * kMaxSide];  // [k]: the cells at most k steps from the door.
};

// Dead ends: a route enters a floor cell from one neighbour and leaves it by another, so it skips
// any with fewer than two usable neighbours. The walker's cell and the door are usable.
template <class Board>
inline Board withoutDeadEnds(Board floor, Board head, Board door) {
  return floor & touching(floor | head | door).two;
}

// Sealed door: the last of two or more steps starts on a floor cell beside the door.
template <class Board>
inline bool isDoorSealed(Board floor, Board door) {
  return !(neighboursOf(door) & floor);
}

// Flood fill: a route goes on to the door from each of its cells, so it skips any cut off from it.
template <class Board>
inline Board floodFill(Board floor, Board door) {
  Board flood = door;
  for (Board before{}; flood != before;) {
    before = flood;
    flood = spread(spread(flood, floor), floor);
  }
  return flood & floor;
}

// What is left after dead ends and flood fill. Removing a dead end may expose another, but rounds
// beyond the second cost more than they save.
template <class Board>
inline Board usableFloor(Board floor, Board head, Board door) {
  return floodFill(withoutDeadEnds(withoutDeadEnds(floor, head, door), head, door), door);
}

// The floor cells of each chessboard colour that a route leaves unused. Backwards from the door
// its steps - 1 floor cells alternate, so each colour gives half, and an odd one is unlike the
// door:
//
//     S l u l u D     5 steps: 2 cells like the door, 2 unlike
//       S u l u D     4 steps: 1 cell like the door, 2 unlike
struct SpareCells {
  int likeDoor, unlikeDoor;
  int pairs() const { return std::min(likeDoor, unlikeDoor); }
};

template <class Board>
inline SpareCells spareCells(Board floor, Board doorColour, int steps) {
  return {countCells(floor & doorColour) - (steps - 1) / 2,
          countCells(floor & ~doorColour) - steps / 2};
}

// Colours: a route needs its share of each colour, however many cells the other has to spare.
inline bool lacksAColour(SpareCells spare) { return spare.pairs() < 0; }

}  // namespace detail
}  // namespace tempter

#endif
