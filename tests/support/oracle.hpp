// The truth by brute force: every walk from S to D, with no pruning and no code from the solver.
#ifndef TEMPTER_TESTS_SUPPORT_ORACLE_HPP
#define TEMPTER_TESTS_SUPPORT_ORACLE_HPP

#include <set>
#include <vector>

#include "puzzles.hpp"

namespace support {

template <class Visit>
void walkOn(Rows& rows, int row, int col, int steps, const Visit& visit) {
  if (row < 0 || row >= height(rows) || col < 0 || col >= width(rows)) return;
  const char symbol = at(rows, row, col);
  if (symbol == 'D') return visit(rows, steps);
  if (symbol == 'X' || symbol == '*') return;
  at(rows, row, col) = '*';
  walkOn(rows, row + 1, col, steps + 1, visit);
  walkOn(rows, row - 1, col, steps + 1, visit);
  walkOn(rows, row, col + 1, steps + 1, visit);
  walkOn(rows, row, col - 1, steps + 1, visit);
  at(rows, row, col) = symbol;
}

// Calls visit(rows, steps) for each walk, with a * on every cell of it but the door.
template <class Visit>
void forEachWalk(Rows rows, const Visit& visit) {
  const tempter::Cell start = find(rows, 'S');
  walkOn(rows, start.row, start.col, 0, visit);
}

inline std::vector<int> walkLengths(const Rows& rows) {
  std::set<int> lengths;
  forEachWalk(rows, [&](const Rows&, int steps) { lengths.insert(steps); });
  return {lengths.begin(), lengths.end()};
}

inline bool contains(const std::vector<int>& lengths, int steps) {
  return std::find(lengths.begin(), lengths.end(), steps) != lengths.end();
}

// Replays a route against the maze.
inline bool isRoute(const Puzzle& puzzle, const std::vector<tempter::Cell>& route) {
  if (puzzle.steps < 1 || static_cast<int>(route.size()) != puzzle.steps + 1) return false;
  Rows rows = puzzle.rows;
  for (std::size_t i = 0; i < route.size(); ++i) {
    char& symbol = at(rows, route[i].row, route[i].col);
    if (symbol != (i == 0 ? 'S' : i + 1 == route.size() ? 'D' : '.')) return false;
    if (i > 0 && distance(route[i - 1], route[i]) != 1) return false;
    symbol = '*';
  }
  return true;
}

}  // namespace support

#endif
