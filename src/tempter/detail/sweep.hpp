// The frontier sweep: a dynamic programme that finds every route length in one pass over the cells
// in reading order. Its cost is bounded whatever the walls, so it settles what the search leaves.
//
// Cut a route along the frontier below the cells swept so far. It falls into pieces, whose loose
// ends ("plugs") cross the frontier:
//
//     +--+  S  +--+         Plugs:  (  )  T  (  )
//     |  |  |  |  |
//     +  +  +  +  +         Pieces cannot cross, so their ends pair up like brackets. A piece
//   ==|==|==|==|==|==       that comes from S or D has one loose end, which is "tied": T.
//
// The rest of the route depends on the plugs alone. So one state stands for all sets of pieces with
// the same plugs. Plugs reach the next cell from the left and from above, and leave it downwards
// and to the right; S and D count as one more T that arrives:
//
//     arriving           what the cell does
//     none               stays off the route, or starts a piece ( ) that leaves both ways
//     one plug           passes it on, down or right
//     ( (   or  ) )      joins two pieces: the nearer of their far ends turns round
//     ) (                joins two pieces, whose far ends already match
//     ( )                would close a loop: the state is dropped
//     T and a bracket    joins two pieces: the bracket's far end becomes T
//     T T                completes a route, if no other plug is left
//
// Cost: 10 columns have 11 places for plugs, which allows at most 45,925 states a cell (55 ways to
// place two T, times the Motzkin number M9 = 835 for brackets in the other places).
#ifndef TEMPTER_DETAIL_SWEEP_HPP
#define TEMPTER_DETAIL_SWEEP_HPP

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid.hpp"
#include "prunings.hpp"

namespace tempter {
namespace detail {

class Sweep {
 public:
  // Bit k of the result says that some route takes steps + 2k. Needs steps >= 1, of right parity.
  std::uint64_t run(const Grid& grid, int steps) {
    const Wide start = only(grid.start), door = only(grid.door), colour = sameColourAs(grid.door);
    Wide unswept = usableFloor(grid.floor, start, door);
    const Wide open = unswept | start | door;
    const SpareCells spare = spareCells(unswept, colour, steps);
    if (lacksAColour(spare)) return 0;

    std::uint64_t lengths = 0;
    next_.reserve(256);
    states_.reserve(256);
    states_.assign(1, {0, spare.likeDoor - spare.unlikeDoor, std::uint64_t{1} << spare.pairs()});
    for (int row = 0; row < grid.rows; ++row) {
      for (State& state : states_) state.plugs <<= 2;  // No plug enters from the left edge.
      for (int col = 0; col < grid.cols; ++col) {
        const Wide cell = only(numberOf(Cell{row, col}));
        if (!(cell & open)) continue;
        unswept = unswept & ~cell;
        const Site site{2 * col, cell & colour ? 1 : -1, bool(cell & (start | door)),
                        bool(cell << kStride & open), bool(cell << 1 & open)};
        // A route that ends here skips all the unswept floor. Each pair of cells that is still
        // spare after that is on the route, and makes it two steps longer than asked.
        const SpareCells skipped{countCells(unswept & colour), countCells(unswept & ~colour)};
        lengths |= cross(site) >> skipped.pairs();
      }
    }
    return lengths;
  }

  long statesVisited() const { return visited_; }

 private:
  enum Plug : unsigned { kNone, kOpens, kCloses, kTied };

  // Besides its plugs, a state tracks how many more cells the route can afford to skip. That starts
  // as the maze's SpareCells, and is kept as some pairs, one of each colour, plus a surplus of one.
  struct State {
    std::uint32_t plugs;       // Two bits a place, from the left.
    int surplus;               // Above 0 for the door's colour. The plugs determine it.
    std::uint64_t pairCounts;  // Bit k: some set of pieces leaves k pairs to spare.
  };

  // The cell that the frontier is crossing.
  struct Site {
    int shift;   // Where the plug from the left is, with the plug from above next to it.
    int colour;  // 1 for the door's, else -1.
    bool isStartOrDoor, canGoDown, canGoRight;
  };

  // Moves the frontier over one cell. Returns the pairCounts of the routes that it completes.
  std::uint64_t cross(const Site site) {
    std::size_t slots = 16;
    while (slots < 8 * states_.size()) slots *= 2;  // A state has at most two successors.
    slots_.assign(slots, 0);
    next_.clear();
    visited_ += static_cast<long>(states_.size());

    std::uint64_t completed = 0;
    for (State state : states_) {
      unsigned left = state.plugs >> site.shift & 3, up = state.plugs >> site.shift >> 2 & 3;
      state.plugs &= ~(15U << site.shift);
      if (site.isStartOrDoor) {
        if (left && up) continue;  // A route does not pass through either.
        (left ? up : left) = kTied;
      }
      if (!left && !up) {
        startOrSkip(state, site);
      } else if (!left || !up) {
        passOn(state, left | up, site);
      } else if (left != kTied || up != kTied) {
        join(state, left, up, site.shift);
      } else if (!state.plugs) {
        completed |= state.pairCounts;
      }
    }
    states_.swap(next_);
    return completed;
  }

  void startOrSkip(State state, Site site) {
    if (site.canGoDown && site.canGoRight) add(state, (kOpens | kCloses << 2) << site.shift);
    // A skipped cell comes out of the surplus if that has its colour, and else breaks up a pair.
    if (state.surplus * site.colour <= 0) state.pairCounts >>= 1;
    state.surplus -= site.colour;
    if (state.pairCounts) add(state, 0);  // With no pair to break, the route lacks a colour.
  }

  void passOn(State state, unsigned plug, Site site) {
    if (site.canGoDown) add(state, plug << site.shift);
    if (site.canGoRight) add(state, plug << site.shift << 2);
  }

  void join(State state, unsigned left, unsigned up, int shift) {
    if (left == kOpens && up == kCloses) return;
    if (left == kCloses && up == kOpens) return add(state, 0);
    // Follow one plug to its far end, which takes over the part of the other plug.
    const bool followsUp = left == kTied || (left == kOpens && up == kOpens);
    const int farEnd = matchingBracket(state.plugs, shift, followsUp ? up : left);
    state.plugs &= ~(3U << farEnd);
    add(state, (followsUp ? left : up) << farEnd);
  }

  // Where a bracket that was at `shift` has its match.
  static int matchingBracket(std::uint32_t plugs, int shift, unsigned bracket) {
    for (int depth = 1; depth > 0;) {
      shift += bracket == kOpens ? 2 : -2;
      const unsigned plug = plugs >> shift & 3;
      if (plug == kOpens || plug == kCloses) depth += plug == bracket ? 1 : -1;
    }
    return shift;
  }

  // Adds a state for the next cell, or merges it into the one with the same plugs.
  void add(State state, std::uint32_t newPlugs) {
    state.plugs |= newPlugs;
    for (std::size_t hash = state.plugs * 0x9E3779B1U >> 13;; ++hash) {
      std::uint16_t& slot = slots_[hash & (slots_.size() - 1)];
      if (slot == 0) {
        next_.push_back(state);
        slot = static_cast<std::uint16_t>(next_.size());
        return;
      }
      if (next_[slot - 1U].plugs == state.plugs) {
        next_[slot - 1U].pairCounts |= state.pairCounts;
        return;
      }
    }
  }

  std::vector<State> states_, next_;
  // A hash table of positions in next_, counted from 1. 16 bits hold them, as 45,925 < 65,536.
  std::vector<std::uint16_t> slots_;
  long visited_ = 0;
};

}  // namespace detail
}  // namespace tempter

#endif
