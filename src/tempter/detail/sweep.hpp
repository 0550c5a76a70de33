// The frontier sweep: every route length in one pass over the cells in reading order.
//
// Invariant: a route, cut at the frontier below the cells swept so far, falls into pieces whose
// loose ends ("plugs") cross the frontier. The rest of the route depends on the plugs alone, so
// one state stands for all sets of pieces with the same plugs, and holds their lengths as bits.
// Cost: 10 columns have 11 places for plugs. Pieces cannot cross, which leaves at most 45,925
// states a cell whatever the walls (two tied plugs among 11, times the Motzkin number M9).
#ifndef TEMPTER_DETAIL_SWEEP_HPP
#define TEMPTER_DETAIL_SWEEP_HPP

#include <cstdint>
#include <vector>

#include "search.hpp"

namespace tempter {
namespace detail {

class Sweep {
public:
  // Bit k of the result says that some route takes steps + 2k. Needs steps >= 1, of right parity.
  std::uint64_t run(const Grid& grid, int steps) {
    const Wide ends = only(grid.start) | only(grid.door), colour = sameColourAs(grid.door);
    Wide unswept = usableFloor(grid.floor, only(grid.start), only(grid.door));
    const Wide open = unswept | ends;
    const Spare spare(unswept, colour, steps);
    if (spare.least() < 0) return 0;

    std::uint64_t lengths = 0;
    next_.reserve(256);
    states_.reserve(256);
    states_.assign(1, {0, spare.likeDoor - spare.unlikeDoor, std::uint64_t{1} << spare.least()});
    for (int row = 0; row < grid.rows; ++row) {
      for (State& state : states_) state.plugs <<= 2;  // No plug enters from the left edge.
      for (int col = 0; col < grid.cols; ++col) {
        const Wide cell = only(row * kStride + col);
        if (!(cell & open)) continue;
        unswept = unswept & ~cell;
        const Site site{2 * col, cell & colour ? 1 : -1, bool(cell & ends),
            bool(cell << kStride & open), bool(cell << 1 & open)};
        // A finished route skips all the unswept floor; so does a one-step route, hence the 1.
        lengths |= cross(site) >> Spare(unswept, colour, 1).least();
      }
    }
    return lengths;
  }

  long statesVisited() const { return visited_; }

private:
  // Two bits a place. A piece's ends pair up like brackets, unless one is tied to S or D.
  enum Plug : unsigned { kNone, kOpens, kCloses, kTied };

  struct State {
    std::uint32_t plugs;
    int surplus;          // Spare::likeDoor - Spare::unlikeDoor; the plugs determine it.
    std::uint64_t spare;  // Bit k: some set of pieces leaves Spare::least() at k.
  };

  struct Site {
    int shift;   // Where the plug from the left is, with the plug from above next to it.
    int colour;  // 1 for the door's, else -1.
    bool isEnd, canGoDown, canGoRight;
  };

  // Moves the frontier over one cell. Returns the `spare` of the routes that it completes.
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
      if (site.isEnd) {  // S and D act as one more plug, so only one may arrive.
        if (left && up) continue;
        (left ? up : left) = kTied;
      }
      if (!left || !up) {
        grow(state, left | up, site);
      } else if (left != kTied || up != kTied) {
        join(state, left, up, site.shift);
      } else if (!state.plugs) {  // S meets D, and no other piece remains.
        completed |= state.spare;
      }
    }
    states_.swap(next_);
    return completed;
  }

  // Extends the piece that arrives; with none, starts a piece or skips the cell.
  void grow(State state, unsigned plug, Site site) {
    if (plug) {
      if (site.canGoDown) add(state, plug << site.shift);
      if (site.canGoRight) add(state, plug << site.shift << 2);
      return;
    }
    if (site.canGoDown && site.canGoRight) add(state, (kOpens | kCloses << 2) << site.shift);
    if (state.surplus * site.colour <= 0) state.spare >>= 1;  // The scarcer colour pays.
    state.surplus -= site.colour;
    if (state.spare) add(state, 0);  // Colours: with nothing spare, a skip leaves too few cells.
  }

  // Joins two pieces, and relabels one far end so that the two that remain belong together.
  void join(State state, unsigned left, unsigned up, int shift) {
    if (left == kOpens && up == kCloses) return;  // Both ends of one piece: a loop.
    if (left == kCloses && up == kOpens) return add(state, 0);
    const bool followUp = left == kTied || (left == kOpens && up == kOpens);
    const int match = partner(state.plugs, shift, followUp ? up : left);
    state.plugs &= ~(3U << match);
    add(state, (followUp ? left : up) << match);
  }

  // Where a bracket that was at `shift` has its match.
  static int partner(std::uint32_t plugs, int shift, unsigned bracket) {
    for (int depth = 1; depth > 0;) {
      shift += bracket == kOpens ? 2 : -2;
      const unsigned plug = plugs >> shift & 3;
      if (plug == kOpens || plug == kCloses) depth += plug == bracket ? 1 : -1;
    }
    return shift;
  }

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
        next_[slot - 1U].spare |= state.spare;
        return;
      }
    }
  }

  std::vector<State> states_, next_;
  std::vector<std::uint16_t> slots_;  // A hash table of positions in next_, counted from 1.
  long visited_ = 0;
};

}  // namespace detail
}  // namespace tempter

#endif
