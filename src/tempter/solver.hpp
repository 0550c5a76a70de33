// Can the walker go from S to D in exactly T steps, entering no cell twice? Parity and Manhattan
// distance come first, then the backtracking search, then a sweep for the few mazes it leaves.
#ifndef TEMPTER_SOLVER_HPP
#define TEMPTER_SOLVER_HPP

#include <cstdlib>
#include <stdexcept>
#include <utility>
#include <vector>

#include "detail/search.hpp"
#include "detail/sweep.hpp"
#include "maze.hpp"

namespace tempter {

struct Cell {
  int row, col;  // From 0.
};

namespace detail {

inline Cell cellOf(int number) { return {number / kStride, number % kStride}; }

inline int manhattanDistance(const Grid& grid) {
  const Cell start = cellOf(grid.start), door = cellOf(grid.door);
  return std::abs(start.row - door.row) + std::abs(start.col - door.col);
}

inline bool isRuledOut(const Grid& grid, long long steps) {
  // Open cells: each step but the last uses up a floor cell.
  if (steps > count(grid.floor) + 1) return true;
  const int distance = manhattanDistance(grid);
  // Manhattan distance: a step comes at most one cell closer to the door.
  // Parity: a step comes one closer or goes one farther, so spare steps come in pairs.
  return steps < distance || (steps - distance) % 2 != 0;
}

struct Work {
  long nodes, states;
};

template <class Board>
Verdict search(const Grid& grid, int steps, int budget, Work& work) {
  Search<Board> engine(grid, budget);
  const Verdict verdict = engine.run(steps);
  work.nodes += engine.nodes();
  return verdict;
}

// The budget changes the work, never the answer.
inline bool decide(Grid grid, int steps, int budget, Work& work) {
  const bool isNarrow = !(grid.floor | only(grid.start) | only(grid.door)).high;
  // A route reads the same backwards, and a maze that is hard from S is often easy from D.
  for (int attempt = 1; attempt <= 2; ++attempt, std::swap(grid.start, grid.door)) {
    const Verdict verdict = isNarrow ? search<Narrow>(grid, steps, attempt * budget, work)
                                     : search<Wide>(grid, steps, attempt * budget, work);
    if (verdict != Verdict::kOutOfBudget) return verdict == Verdict::kYes;
  }
  Sweep sweep;
  const bool found = (sweep.run(grid, steps) & 1) != 0;
  work.states += sweep.statesVisited();
  return found;
}

// Nodes for the first attempt. The sweep costs more on a large maze, so it is put off longer.
inline int nodeBudget(const Grid& grid) { return grid.rows * grid.cols <= 36 ? 64 : 400; }

inline bool canEscape(const Grid& grid, long long steps, Work& work) {
  if (steps < 0) throw std::invalid_argument("T must not be negative");
  return !isRuledOut(grid, steps) && decide(grid, static_cast<int>(steps), nodeBudget(grid), work);
}

#ifndef TEMPTER_SUBMISSION
// Each move goes to the first neighbour that can still escape, and leaves a wall behind.
inline std::vector<Cell> findRoute(Grid grid, long long steps, Work& work) {
  std::vector<Cell> route;
  if (!canEscape(grid, steps, work)) return route;
  for (route.push_back(cellOf(grid.start)); --steps > 0; route.push_back(cellOf(grid.start))) {
    const Grid before = grid;
    for (const int move : {kStride, 1, -kStride, -1}) {
      grid.start = before.start + move;
      if (grid.start < 0 || !(before.floor & only(grid.start))) continue;
      grid.floor = before.floor & ~only(grid.start);
      if (canEscape(grid, steps, work)) break;
    }
  }
  route.push_back(cellOf(grid.door));
  return route;
}
#endif

}  // namespace detail

// A negative `steps` throws std::invalid_argument.
class Solver {
public:
  explicit Solver(const Maze& maze) : grid_(detail::MazeAccess::grid(maze)) {}

  bool canEscape(long long steps) const {
    detail::Work work{0, 0};
    return detail::canEscape(grid_, steps, work);
  }

#ifndef TEMPTER_SUBMISSION
  // The cells of one route from S to D inclusive, or none.
  std::vector<Cell> route(long long steps) const {
    detail::Work work{0, 0};
    return detail::findRoute(grid_, steps, work);
  }

  // Every number of steps that has a route, in ascending order.
  std::vector<int> possibleSteps() const {
    std::vector<int> possible;
    int steps = detail::manhattanDistance(grid_);
    for (auto lengths = detail::Sweep().run(grid_, steps); lengths; lengths >>= 1, steps += 2) {
      if (lengths & 1) possible.push_back(steps);
    }
    return possible;
  }
#endif

private:
  detail::Grid grid_;
};

}  // namespace tempter

#endif
