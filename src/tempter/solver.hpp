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
namespace detail {

inline int manhattanDistance(const Grid& grid) {
  return std::abs(grid.start / kStride - grid.door / kStride) +
      std::abs(grid.start % kStride - grid.door % kStride);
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

// Grows with the maze, as the cost of the sweep does.
inline int nodeBudget(const Grid& grid) { return grid.rows * grid.cols <= 36 ? 64 : 400; }

inline bool canEscape(const Grid& grid, long long steps, Work& work) {
  return !isRuledOut(grid, steps) && decide(grid, static_cast<int>(steps), nodeBudget(grid), work);
}

}  // namespace detail

// Counted from 0, from the top left.
struct Cell {
  int row, col;
};

class Solver {
public:
  explicit Solver(const Maze& maze) : grid_(detail::MazeAccess::grid(maze)) {}

  // Is there a route of exactly `steps`? Throws std::invalid_argument if `steps` is negative.
  bool canEscape(long long steps) const {
    if (steps < 0) throw std::invalid_argument("T must not be negative");
    detail::Work work{0, 0};
    return detail::canEscape(grid_, steps, work);
  }

  // One such route, from S to D inclusive, or nothing. Each move is to a cell that still escapes.
  std::vector<Cell> route(long long steps) const {
    if (!canEscape(steps)) return {};
    std::vector<Cell> cells{cellOf(grid_.start)};
    for (Solver walker = *this; --steps > 0; cells.push_back(cellOf(walker.grid_.start))) {
      for (const int move : {detail::kStride, 1, -detail::kStride, -1}) {
        Solver next = walker;
        if (!next.step(move) || !next.canEscape(steps)) continue;
        walker = next;
        break;
      }
    }
    cells.push_back(cellOf(grid_.door));
    return cells;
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

private:
  static Cell cellOf(int cell) { return {cell / detail::kStride, cell % detail::kStride}; }

  // Moves the start, leaving a wall behind. False if it did not land on floor.
  bool step(int move) {
    grid_.start += move;
    if (grid_.start < 0 || !(grid_.floor & detail::only(grid_.start))) return false;
    grid_.floor = grid_.floor & ~detail::only(grid_.start);
    return true;
  }

  detail::Grid grid_;
};

}  // namespace tempter

#endif
