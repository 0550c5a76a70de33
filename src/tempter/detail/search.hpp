// The backtracking depth-first search. It is exponential at worst, so it runs on a budget of nodes
// and says when that ran out.
#ifndef TEMPTER_DETAIL_SEARCH_HPP
#define TEMPTER_DETAIL_SEARCH_HPP

#include "grid.hpp"
#include "prunings.hpp"

namespace tempter {
namespace detail {

enum class Verdict { kNo, kYes, kOutOfBudget };

template <class Board>
class Search {
 public:
  Search(const Grid& grid, int budget)
      : start_(only(grid.start)),
        door_(only(grid.door)),
        doorColour_(sameColourAs(grid.door)),
        floor_(grid.floor),
        distance_(floor_, door_),
        budget_(budget) {}

  // Needs 1 <= steps <= the number of cells, of the right parity.
  Verdict run(int steps) { return walk(start_, floor_, steps, true); }

  int nodes() const { return nodes_; }

  // After run(steps) has said kYes: the cells of the route that it found.
  Route route(int steps) const {
    Route cells;
    for (; steps > 0; --steps) cells.push_back(cellOf(numberOf(trail_[steps])));
    cells.push_back(cellOf(numberOf(door_)));
    return cells;
  }

 private:
  // Can the walker on `head` reach the door in exactly `steps`, over the unvisited `floor`?
  //
  // The floor is passed by value, and that is the backtracking: a call gets a copy without the cell
  // just entered, so when it returns there is no mark to undo.
  Verdict walk(Board head, Board floor, int steps, bool isThorough) {
    trail_[steps] = head;
    if (steps == 1) return neighboursOf(head) & door_ ? Verdict::kYes : Verdict::kNo;
    if (nodes_ == budget_) return Verdict::kOutOfBudget;
    ++nodes_;

    if (isThorough) {
      floor = usableFloor(floor, head, door_);
      if (lacksAColour(spareCells(floor, doorColour_, steps))) return Verdict::kNo;
    }
    const Touching<Board> exits = touching(floor | head | door_);
    floor = withoutDeadEnds(floor, head, door_);
    if (isDoorSealed(floor, door_)) return Verdict::kNo;

    // The first move is usually right, so the costly prunings wait until one has failed.
    bool hasFailed = false;
    Board moves = distance_.nearEnough(neighboursOf(head) & floor, steps - 1);
    while (moves) {
      const Board next = bestMove(moves, floor, exits);
      const Verdict verdict = walk(next, floor & ~next, steps - 1, hasFailed);
      if (verdict != Verdict::kNo) return verdict;
      hasFailed = true;
      moves = moves & ~next;
    }
    return Verdict::kNo;
  }

  // Move order, which cuts nothing. Going where there are fewest ways on, and beside other such
  // cells, keeps the walker along the walls and the unvisited floor in one piece.
  static Board bestMove(Board moves, Board floor, Touching<Board> exits) {
    moves = prefer(moves, ~exits.four);
    moves = prefer(moves, ~exits.three);
    moves = prefer(moves, neighboursOf(floor & ~exits.three));
    return firstOf(moves);
  }

  static Board prefer(Board moves, Board wanted) { return moves & wanted ? moves & wanted : moves; }

  const Board start_, door_, doorColour_, floor_;
  const TrueDistance<Board> distance_;
  const int budget_;
  int nodes_ = 0;
  Board trail_[kMaxSide * kMaxSide + 1];  // [k]: where the walker stood with k steps to go.
};

}  // namespace detail
}  // namespace tempter

#endif
