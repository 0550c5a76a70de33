// Can the walker go from S to D in exactly T steps, entering no cell twice?
#ifndef TEMPTER_SOLVER_HPP
#define TEMPTER_SOLVER_HPP

#include <stdexcept>
#include <utility>
#include <vector>

#include "detail/prunings.hpp"
#include "detail/search.hpp"
#include "detail/sweep.hpp"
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

// How long the search may try before the sweep takes over. It changes the work, never the answer.
struct Effort {
  int attempts, nodesEach;
};

// The sweep costs more on a large maze, so there it is put off longer.
inline Effort effortFor(const Grid& grid) {
  return grid.rows * grid.cols <= 36 ? Effort{2, 96} : Effort{2, 600};
}

// What an answer took. Tests and the benchmark count this instead of reading a clock.
struct Work {
  long narrowNodes = 0, wideNodes = 0, states = 0;
  long total() const { return narrowNodes + wideNodes + states; }
};

template <class Board>
Verdict search(const Grid& grid, int steps, int budget, long& nodes) {
  Search<Board> dfs(grid, budget);
  const Verdict verdict = dfs.run(steps);
  nodes += dfs.nodes();
  return verdict;
}

// The plan: three prunings that need no search, then the search, then the sweep.
inline bool decide(const Grid& grid, long long askedSteps, Effort effort, Work& work) {
  if (askedSteps < 0) throw std::invalid_argument("T must not be negative");
  if (hasTooFewOpenCells(grid, askedSteps)) return false;
  const int steps = static_cast<int>(askedSteps);
  if (isBelowManhattanDistance(grid, steps) || hasWrongParity(grid, steps)) return false;

  // A route reads the same backwards, and a maze that is hard from S is often easy from D.
  Grid seen = grid;
  for (int attempt = 0; attempt < effort.attempts; ++attempt) {
    const Verdict verdict = fitsNarrow(seen)
                                ? search<Narrow>(seen, steps, effort.nodesEach, work.narrowNodes)
                                : search<Wide>(seen, steps, effort.nodesEach, work.wideNodes);
    if (verdict != Verdict::kOutOfBudget) return verdict == Verdict::kYes;
    std::swap(seen.start, seen.door);
  }

  Sweep sweep;
  const bool found = (sweep.run(grid, steps) & 1) != 0;
  work.states += sweep.statesVisited();
  return found;
}

}  // namespace detail

inline bool Solver::canEscape(long long steps) const {
  detail::Work work;
  return detail::decide(grid_, steps, detail::effortFor(grid_), work);
}

// Each move goes to the first neighbour that can still escape, and leaves a wall behind.
inline std::vector<Cell> Solver::route(long long steps) const {
  if (!canEscape(steps)) return {};
  std::vector<Cell> cells{detail::cellOf(grid_.start)};
  for (detail::Grid grid = grid_; --steps > 0; cells.push_back(detail::cellOf(grid.start))) {
    const detail::Grid before = grid;
    for (const int move : {detail::kStride, 1, -detail::kStride, -1}) {
      grid.start = before.start + move;
      if (grid.start < 0 || !(before.floor & detail::only(grid.start))) continue;
      grid.floor = before.floor & ~detail::only(grid.start);
      if (Solver(detail::mazeOf(grid)).canEscape(steps)) break;
    }
  }
  cells.push_back(detail::cellOf(grid_.door));
  return cells;
}

inline std::vector<int> Solver::possibleSteps() const {
  std::vector<int> possible;
  int steps = detail::manhattanDistance(grid_);
  for (auto lengths = detail::Sweep().run(grid_, steps); lengths; lengths >>= 1, steps += 2) {
    if (lengths & 1) possible.push_back(steps);
  }
  return possible;
}

}  // namespace tempter

#endif
