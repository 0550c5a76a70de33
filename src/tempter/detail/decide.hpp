// The choice between the two engines: the search first, on a budget, and then the sweep. Together
// they bound the work on any maze; the proof is at decide().
#ifndef TEMPTER_DETAIL_DECIDE_HPP
#define TEMPTER_DETAIL_DECIDE_HPP

#include "grid.hpp"
#include "retrace.hpp"
#include "search.hpp"
#include "sweep.hpp"
#include "views.hpp"

namespace tempter {
namespace detail {

// What answers took. Tests count this instead of reading a clock.
struct Work {
  long narrowNodes = 0, wideNodes = 0, states = 0;
};

// How long the search may try before the sweep takes over. It changes the work, never the answer.
struct Effort {
  int attempts, nodesEach;
};

// The sweep costs more on a large maze, so there it is put off longer.
inline Effort effortFor(const Grid& grid) {
  return grid.rows * grid.cols <= 36 ? Effort{2, 72} : Effort{8, 256};
}

template <class Board>
Verdict search(const Grid& grid, int steps, int budget, long& nodes, Route* route) {
  Search<Board> dfs(grid, budget);
  const Verdict verdict = dfs.run(steps);
  nodes += dfs.nodes();
  if (route && verdict == Verdict::kYes) *route = dfs.route(steps);
  return verdict;
}

inline bool sweep(const Grid& grid, int steps, long& states, Route* route) {
  Sweep pass(grid, steps);
  if (route) {
    *route = retrace(pass);
  } else {
    pass.run();
  }
  states += pass.statesVisited();
  return (pass.lengths() & 1) != 0;
}

// The search and, if that runs out, the sweep. Needs a case that passes the prunings in
// Solver::solve(). A YES leaves its cells in `route`, if one is given.
//
// The worst case. No maze costs more than the search's budget plus the sweep of its twin: the maze
// of the same size, S and D with no walls, at the least T. The two are swept in the same view, as
// that depends on the size, S and D alone. And each state of the maze is a state of the twin: the
// twin can lay the same pieces, skipping the cells where the walls were, and it has those cells to
// spare, with more for a lower T. There are few twins, and tests/bench/slowest.cpp tries them all.
inline bool decide(const Grid& grid, int steps, Effort effort, Work& work, Route* route = nullptr) {
  // A search that starts badly can take for ever to recover, so several short attempts, each on
  // another view of the maze, beat one long one.
  for (int attempt = 0; attempt < effort.attempts; ++attempt) {
    const View view = viewFor(attempt);
    const Grid seen = seenIn(view, grid);
    const Verdict verdict =
        fitsNarrow(seen) ? search<Narrow>(seen, steps, effort.nodesEach, work.narrowNodes, route)
                         : search<Wide>(seen, steps, effort.nodesEach, work.wideNodes, route);
    if (route) undo(view, seen, *route);
    if (verdict != Verdict::kOutOfBudget) return verdict == Verdict::kYes;
  }

  const View view = bestViewForSweep(grid);
  const Grid seen = seenIn(view, grid);
  const bool found = sweep(seen, steps, work.states, route);
  if (route) undo(view, seen, *route);
  return found;
}

}  // namespace detail
}  // namespace tempter

#endif
