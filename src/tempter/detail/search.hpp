// The backtracking depth-first search and its prunings. Exponential at worst, so it runs on a
// budget of nodes and says when that ran out.
#ifndef TEMPTER_DETAIL_SEARCH_HPP
#define TEMPTER_DETAIL_SEARCH_HPP

#include <algorithm>

#include "../maze.hpp"

namespace tempter {
namespace detail {

// Dead ends: a route enters and leaves each floor cell, so it skips any with only one way in.
template <class Board>
inline Board withoutDeadEnds(Board floor, Touching<Board> exits) {
  return floor & exits.two;
}

// Flood fill: a route goes on to the door from each of its cells, so it skips any cut off from it.
template <class Board>
inline Board usableFloor(Board floor, Board head, Board door) {
  for (int round = 0; round < 2; ++round) {  // Further rounds cost more than they save.
    floor = withoutDeadEnds(floor, touching(floor | head | door));
  }
  Board flood = door;
  for (Board before{}; flood != before;) {
    before = flood;
    flood = spread(spread(flood, floor), floor);
  }
  return flood & floor;
}

// Colours: a route alternates between the chessboard colours, so its length fixes how many floor
// cells of each it uses. These are the cells left over; with a negative count there is no route.
struct Spare {
  template <class Board>
  Spare(Board floor, Board doorColour, int steps) :
      likeDoor(count(floor & doorColour) - (steps - 1) / 2),
      unlikeDoor(count(floor & ~doorColour) - steps / 2) {}
  int least() const { return std::min(likeDoor, unlikeDoor); }
  int likeDoor, unlikeDoor;
};

enum class Verdict { kNo, kYes, kOutOfBudget };

template <class Board>
class Search {
public:
  Search(const Grid& grid, int budget) :
      start_(only(grid.start)),
      door_(only(grid.door)),
      doorColour_(sameColourAs(grid.door)),
      budget_(budget) {
    within_[0] = door_;
    do {
      within_[farthest_ + 1] = spread(within_[farthest_], Board(grid.floor));
      ++farthest_;
    } while (within_[farthest_] != within_[farthest_ - 1]);
  }

  // Needs steps >= 1, of the right parity.
  Verdict run(int steps) { return walk(start_, within_[farthest_] & ~door_, steps, true); }

  int nodes() const { return nodes_; }

private:
  // Can the walker on `head` reach the door in exactly `steps`, over the unvisited `floor`?
  // A first choice is usually right, so only the start and later choices get the `thorough` cuts.
  Verdict walk(Board head, Board floor, int steps, bool thorough) {
    if (steps == 1) return touching(head).one & door_ ? Verdict::kYes : Verdict::kNo;
    if (nodes_ == budget_) return Verdict::kOutOfBudget;
    ++nodes_;

    if (thorough) {
      floor = usableFloor(floor, head, door_);
      if (Spare(floor, doorColour_, steps).least() < 0) return Verdict::kNo;
    }
    const Touching<Board> exits = touching(floor | head | door_);
    floor = withoutDeadEnds(floor, exits);
    if (isDoorSealed(floor)) return Verdict::kNo;

    Board moves = touching(head).one & floor & nearEnough(steps - 1);
    for (bool isFirst = true; moves; isFirst = false) {
      const Board next = fewestExits(moves, floor, exits);
      const Verdict verdict = walk(next, floor & ~next, steps - 1, !isFirst);
      if (verdict != Verdict::kNo) return verdict;
      moves = moves & ~next;
    }
    return Verdict::kNo;
  }

  // Sealed door: the last step starts on a floor cell beside the door.
  bool isDoorSealed(Board floor) const { return !(touching(door_).one & floor); }

  // True distance, which is Manhattan distance with the walls counted: no route beats the shortest.
  Board nearEnough(int steps) const { return within_[std::min(steps, farthest_)]; }

  // Move order, which cuts nothing: go where there are fewest ways on, and beside other such cells.
  static Board fewestExits(Board moves, Board floor, Touching<Board> exits) {
    moves = prefer(prefer(moves, ~exits.four), ~exits.three);
    return firstOf(prefer(moves, touching(floor & ~exits.three).one));
  }

  static Board prefer(Board moves, Board wanted) { return moves & wanted ? moves & wanted : moves; }

  const Board start_, door_, doorColour_;
  const int budget_;
  int nodes_ = 0;
  int farthest_ = 0;
  Board within_[kMaxSide * kMaxSide];  // [k]: the cells at most k steps from the door.
};

}  // namespace detail
}  // namespace tempter

#endif
