// Can the walker go from S to D in exactly T steps, entering no cell twice?
//
// solve() tries the parity and Manhattan prunings, and then decide() runs the backtracking DFS of
// detail/search.hpp. A sweep of bounded cost settles the few mazes that the search leaves.
#ifndef TEMPTER_SOLVER_HPP
#define TEMPTER_SOLVER_HPP

#include <stdexcept>
#include <vector>

#include "cell.hpp"
#include "detail/prunings.hpp"
#include "detail/retrace.hpp"
#include "detail/search.hpp"
#include "detail/sweep.hpp"
#include "detail/views.hpp"
#include "maze.hpp"

namespace tempter {
namespace detail {

// What answers took. Tests count this instead of reading a clock.
struct Work {
  long narrowNodes = 0, wideNodes = 0, states = 0;
  long total() const { return narrowNodes + wideNodes + states; }
};

}  // namespace detail

// A negative `steps` throws std::invalid_argument.
class Solver {
 public:
  explicit Solver(const Maze& maze) : grid_(maze.grid_) {}
  Solver(const Maze& maze, detail::Work& work) : grid_(maze.grid_), work_(&work) {}  // For tests.

  bool canEscape(long long steps) const;

  // The cells of one route from S to D inclusive, or none.
  std::vector<Cell> route(long long steps) const;

  // Every number of steps that has a route, in ascending order.
  std::vector<int> possibleSteps() const;

 private:
  bool solve(long long steps, detail::Route* route) const;

  detail::Grid grid_;
  detail::Work* work_ = nullptr;
};

namespace detail {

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

// The search and, if that runs out, the sweep. Needs a case that passes the prunings in solve(). A
// YES leaves its cells in `route`, if one is given.
//
// The worst case. No maze costs more than the search's budget plus the sweep of its twin: the maze
// of the same size, S and D with no walls, at the least T. The two are swept in the same view, as
// that depends on the size, S and D alone. And each state of the maze is a state of the twin: the
// twin can lay the same pieces, skipping the cells where the walls were, and it has those cells to
// spare, with more for a lower T. There are few twins, and tests/bench/slowest.cpp tries them all.
inline bool decide(Grid grid, int steps, Effort effort, Work& work, Route* route = nullptr) {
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

inline bool Solver::solve(long long steps, detail::Route* route) const {
  if (steps < 0) throw std::invalid_argument("T must not be negative");
  // These prunings need no search, and settle most cases in a judge's file.
  if (detail::hasTooFewOpenCells(grid_, steps) || detail::isBelowManhattanDistance(grid_, steps) ||
      detail::hasWrongParity(grid_, steps)) {
    return false;
  }
  detail::Work uncounted;
  return detail::decide(grid_, static_cast<int>(steps), detail::effortFor(grid_),
                        work_ ? *work_ : uncounted, route);
}

inline bool Solver::canEscape(long long steps) const { return solve(steps, nullptr); }

inline std::vector<Cell> Solver::route(long long steps) const {
  std::vector<Cell> cells;
  solve(steps, &cells);
  return cells;
}

// One sweep at the least T, in the view that decide() takes, so the same worst case holds.
inline std::vector<int> Solver::possibleSteps() const {
  int steps = detail::manhattanDistance(grid_);
  detail::Sweep sweep(detail::seenIn(detail::bestViewForSweep(grid_), grid_), steps);
  std::vector<int> possible;
  for (auto lengths = sweep.run(); lengths; lengths >>= 1, steps += 2) {
    if (lengths & 1) possible.push_back(steps);
  }
  if (work_) work_->states += sweep.statesVisited();
  return possible;
}

}  // namespace tempter

#endif
