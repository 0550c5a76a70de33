// The work that an answer takes, and the most that it may take.
#ifndef TEMPTER_TESTS_SUPPORT_WORK_HPP
#define TEMPTER_TESTS_SUPPORT_WORK_HPP

#include <algorithm>
#include <string>

#include "puzzles.hpp"
#include "tempter/solver.hpp"

namespace support {

inline long total(const tempter::detail::Work& work) {
  return work.narrowNodes + work.wideNodes + work.states;
}

struct Solution {
  bool isYes = false;
  tempter::detail::Work work;
};

inline Solution solve(const Puzzle& puzzle) {
  Solution solution;
  solution.isYes =
      tempter::Solver(tempter::Maze(puzzle.rows), solution.work).canEscape(puzzle.steps);
  return solution;
}

// The sweep's work if the search is given no attempt.
inline long statesSwept(const Puzzle& puzzle) {
  tempter::detail::Work work;
  decide(tempter::detail::gridOf(puzzle.rows), puzzle.steps, tempter::detail::Effort{0, 0}, work);
  return work.states;
}

inline long workOfPossibleSteps(const Rows& rows) {
  tempter::detail::Work work;
  tempter::Solver(tempter::Maze(rows), work).possibleSteps();
  return total(work);
}

// The states of the maze's wall-free twin, swept at the least T.
inline long sweepOfTwin(Rows rows) {
  for (std::string& row : rows) std::replace(row.begin(), row.end(), 'X', '.');
  return workOfPossibleSteps(rows);
}

inline long boundFor(const Rows& rows) {
  const tempter::detail::Effort effort = effortFor(tempter::detail::gridOf(rows));
  return long{effort.attempts} * effort.nodesEach + sweepOfTwin(rows);
}

}  // namespace support

#endif
