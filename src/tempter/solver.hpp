// Can the walker go from S to D in exactly T steps, entering no cell twice?
//
// Solver asks isRuledOut(), with the parity and Manhattan prunings, and then decide(), which runs
// the backtracking DFS of detail/search.hpp. A sweep of bounded cost settles the few mazes that it
// leaves.
#ifndef TEMPTER_SOLVER_HPP
#define TEMPTER_SOLVER_HPP

#include <stdexcept>
#include <vector>

#include "detail/prunings.hpp"
#include "detail/retrace.hpp"
#include "detail/search.hpp"
#include "detail/sweep.hpp"
#include "detail/views.hpp"
#include "maze.hpp"

namespace tempter {

// A negative `steps` throws std::invalid_argument.
class Solver {
 public:
  explicit Solver(const Maze& maze) : grid_(maze.grid_) {}

  bool canEscape(long long steps) const;

  // The cells of one route from S to D inclusive, or none.
  std::vector<Cell> route(long long steps) const;

  // Every number of steps that has a route, in ascending order.
  std::vector<int> possibleSteps() const;

 private:
  detail::Grid grid_;
};

namespace detail {

// The prunings that need no search. They settle most cases in a judge's file.
inline bool isRuledOut(const Grid& grid, long long steps) {
  if (steps < 0) throw std::invalid_argument("T must not be negative");
  return hasTooFewOpenCells(grid, steps) || isBelowManhattanDistance(grid, steps) ||
         hasWrongParity(grid, steps);
}

// How long the search may try before the sweep takes over. It changes the work, never the answer.
struct Effort {
  int attempts, nodesEach;
};

// The sweep costs more on a large maze, so there it is put off longer.
inline Effort effortFor(const Grid& grid) {
  return grid.rows * grid.cols <= 36 ? Effort{2, 72} : Effort{8, 256};
}

// What an answer took. Tests and the benchmark count this instead of reading a clock.
struct Work {
  long narrowNodes = 0, wideNodes = 0, states = 0;
  long total() const { return narrowNodes + wideNodes + states; }
};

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

// The search and, if that runs out, the sweep. Needs a case that is not ruled out. A YES leaves its
// cells in `route`, if one is given.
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

inline bool Solver::canEscape(long long steps) const {
  if (detail::isRuledOut(grid_, steps)) return false;
  detail::Work work;
  return detail::decide(grid_, static_cast<int>(steps), detail::effortFor(grid_), work);
}

inline std::vector<Cell> Solver::route(long long steps) const {
  if (detail::isRuledOut(grid_, steps)) return {};
  detail::Work work;
  std::vector<Cell> cells;
  detail::decide(grid_, static_cast<int>(steps), detail::effortFor(grid_), work, &cells);
  return cells;
}

inline std::vector<int> Solver::possibleSteps() const {
  std::vector<int> possible;
  int steps = detail::manhattanDistance(grid_);
  for (auto lengths = detail::Sweep(grid_, steps).run(); lengths; lengths >>= 1, steps += 2) {
    if (lengths & 1) possible.push_back(steps);
  }
  return possible;
}

}  // namespace tempter

#endif
