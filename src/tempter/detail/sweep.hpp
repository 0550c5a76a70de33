// The frontier sweep: a dynamic programme that finds every route length in one pass over the cells
// in reading order. Its states are pictured in frontier.hpp.
//
// Its cost is bounded whatever the walls, so it settles what the search leaves. Ten columns have 11
// places for plugs, which allows at most 45,925 states a cell: 55 ways to place two T, times the
// Motzkin number M9 = 835 for brackets in the other places.
#ifndef TEMPTER_DETAIL_SWEEP_HPP
#define TEMPTER_DETAIL_SWEEP_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "frontier.hpp"
#include "grid.hpp"
#include "prunings.hpp"

namespace tempter {
namespace detail {

class Sweep {
 public:
  // Looks for routes of `steps` or more. Needs steps >= 1, of the right parity.
  Sweep(const Grid& grid, int steps) : grid_(grid) {
    grid_.floor = usableFloor(grid.floor, only(grid.start), only(grid.door));
    const SpareCells spare = spareCells(grid_.floor, sameColourAs(grid.door), steps);
    if (lacksAColour(spare)) return;
    states_.reserve(256);
    next_.reserve(256);
    states_.push_back({0, spare.likeDoor - spare.unlikeDoor, std::uint64_t{1} << spare.pairs()});
  }

  // Bit k of the result says that some route takes steps + 2k.
  std::uint64_t run() {
    for (int row = 0; row < grid_.rows; ++row) crossRow(row);
    return lengths();
  }

  void crossRow(int row) {
    for (int col = 0; col < grid_.cols; ++col) {
      if (isOpen({row, col})) cross(siteAt({row, col}));
    }
    for (Frontier& state : states_) state = inNextRow(state);
  }

  // After the last row no plug is left, so the only state is the complete route. A pair of cells
  // that it could have skipped but did not makes it two steps longer than asked.
  std::uint64_t lengths() const { return states_.empty() ? 0 : states_[0].pairCounts; }

  const Grid& grid() const { return grid_; }
  const std::vector<Frontier>& states() const { return states_; }
  long statesVisited() const { return visited_; }

  bool isOpen(Cell cell) const {
    const int number = numberOf(cell);
    return number == grid_.start || number == grid_.door || bool(grid_.floor & only(number));
  }

  Site siteAt(Cell cell) const {
    const int number = numberOf(cell);
    return {2 * cell.col,
            only(number) & sameColourAs(grid_.door) ? 1 : -1,
            number == grid_.start || number == grid_.door,
            number > std::max(grid_.start, grid_.door),
            isOpen({cell.row + 1, cell.col}),
            isOpen({cell.row, cell.col + 1})};
  }

  // A row starts with one more place on the left, for the plug that cannot come from the edge.
  static Frontier inNextRow(Frontier state) {
    state.plugs <<= 2;
    return state;
  }

 private:
  // Moves the frontier over one cell.
  void cross(const Site site) {
    std::size_t slots = 16;
    while (slots < 8 * states_.size()) slots *= 2;  // A state has at most two successors.
    slots_.assign(slots, 0);
    next_.clear();
    for (const Frontier& state : states_) {
      forEachSuccessor(state, site, [this](Frontier successor) { add(successor); });
    }
    visited_ += static_cast<long>(states_.size());
    states_.swap(next_);
  }

  // Adds a state for the next cell, or merges it into the one with the same plugs.
  void add(Frontier state) {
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

  Grid grid_;
  std::vector<Frontier> states_, next_;
  // A hash table of positions in next_, counted from 1. 16 bits hold them, as 45,925 < 65,536.
  std::vector<std::uint16_t> slots_;
  long visited_ = 0;
};

}  // namespace detail
}  // namespace tempter

#endif
