// Can the walker go from S to D in exactly T steps, entering no cell twice?
//
// solve() tries three prunings: open cells, Manhattan distance and parity. Then detail/decide.hpp
// runs the backtracking DFS of detail/search.hpp, and a sweep of bounded cost settles the few mazes
// that the search leaves.
#ifndef TEMPTER_SOLVER_HPP
#define TEMPTER_SOLVER_HPP

#include <stdexcept>
#include <vector>

#include "cell.hpp"
#include "detail/decide.hpp"
#include "detail/prunings.hpp"
#include "detail/sweep.hpp"
#include "detail/views.hpp"
#include "maze.hpp"

namespace tempter {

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
