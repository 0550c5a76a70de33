// A route from the sweep, for the few mazes where the search finds none in time.
//
// The sweep's states are kept at the top of each row. Then, from the complete route upwards, each
// row looks among them for one that leads to the state chosen below it. That is cheap, because the
// state below says which cells have a plug going down, and that leaves no cell a choice.
#ifndef TEMPTER_DETAIL_RETRACE_HPP
#define TEMPTER_DETAIL_RETRACE_HPP

#include <vector>

#include "frontier.hpp"
#include "grid.hpp"
#include "sweep.hpp"

namespace tempter {
namespace detail {

// A route as the cells that it links to the cell below, and to the cell on the right.
struct Links {
  Wide down, right;
};

// Can `state` cross the row and become `below`? If so, the row's links are added.
inline bool leadsTo(const Sweep& sweep, int row, Frontier state, Frontier below, Links& links) {
  Links tried = links;
  for (Cell cell{row, 0}; cell.col < sweep.grid().cols; ++cell.col) {
    if (!sweep.isOpen(cell)) continue;
    const Site site = sweep.siteAt(cell);
    const bool goesDown = plugAt(below.plugs, site.shift + 2) != kNoPlug;
    bool fits = false;
    forEachSuccessor(state, site, [&](Frontier next) {
      if ((plugAt(next.plugs, site.shift) != kNoPlug) != goesDown) return;
      state = next;
      fits = true;
    });
    if (!fits) return false;
    if (goesDown) tried.down = tried.down | only(numberOf(cell));
    if (plugAt(state.plugs, site.shift + 2)) tried.right = tried.right | only(numberOf(cell));
  }
  state = Sweep::inNextRow(state);
  if (state.plugs != below.plugs || !(state.pairCounts & below.pairCounts)) return false;
  links = tried;
  return true;
}

// One of the states `above` the row that leads to `below`, narrowed to the pair count that does.
inline Frontier stepBack(const Sweep& sweep, int row, const std::vector<Frontier>& above,
                         Frontier below, Links& links) {
  auto state = above.begin();
  while (!leadsTo(sweep, row, *state, below, links)) ++state;  // The sweep got `below` from one.
  Frontier narrowed{state->plugs, state->surplus, 1};
  while (!leadsTo(sweep, row, narrowed, below, links)) narrowed.pairCounts <<= 1;
  return narrowed;
}

inline Route follow(Links links, int start, int door) {
  Route route{cellOf(start)};
  Wide visited = only(start);
  for (Wide head = visited; head != only(door); visited = visited | head) {
    const Wide linked = (head & links.down) << kStride | (head >> kStride & links.down) |
                        (head & links.right) << 1 | (head >> 1 & links.right);
    head = linked & ~visited;
    route.push_back(cellOf(numberOf(head)));
  }
  return route;
}

// Runs a sweep that has not started. Returns a route of exactly the steps it was asked for, or
// none.
inline Route retrace(Sweep& sweep) {
  const Grid& grid = sweep.grid();
  std::vector<std::vector<Frontier>> rowTops;
  for (int row = 0; row < grid.rows; ++row) {
    rowTops.push_back(sweep.states());
    sweep.crossRow(row);
  }
  if (!(sweep.lengths() & 1)) return {};

  Links links{};
  Frontier below{0, 0, 1};  // Complete, with no pair to spare.
  for (int row = grid.rows - 1; row >= 0; --row) {
    below = stepBack(sweep, row, rowTops.back(), below, links);
    rowTops.pop_back();
  }
  return follow(links, grid.start, grid.door);
}

}  // namespace detail
}  // namespace tempter

#endif
