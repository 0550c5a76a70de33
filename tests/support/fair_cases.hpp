// Cases that even a search without prunings answers quickly.
#ifndef TEMPTER_TESTS_SUPPORT_FAIR_CASES_HPP
#define TEMPTER_TESTS_SUPPORT_FAIR_CASES_HPP

#include <algorithm>
#include <string>

#include "puzzles.hpp"

namespace support {

// The most cells that a DFS can enter if it stops only at T, at D and at the first success. At each
// cell the worst move order tries every move that fails, and then the slowest one that succeeds.
class WorstCase {
 public:
  // Gives up once the whole tree of walks has more than `limit` cells.
  WorstCase(const Puzzle& puzzle, long limit) : rows_(puzzle.rows), unspent_(limit) {
    const tempter::Cell start = find(rows_, 'S');
    cells_ = enter(start.row, start.col, puzzle.steps).cells;
  }

  bool gaveUp() const { return unspent_ < 0; }
  long cells() const { return cells_; }

 private:
  struct Outcome {
    bool succeeds;
    long cells;
  };

  Outcome enter(int row, int col, int steps) {
    if (row < 0 || row >= height(rows_) || col < 0 || col >= width(rows_)) return {false, 0};
    const char symbol = at(rows_, row, col);
    if (symbol == 'X' || --unspent_ < 0) return {false, 0};
    if (symbol == 'D' || steps == 0) return {symbol == 'D' && steps == 0, 1};
    at(rows_, row, col) = 'X';
    long failing = 0, slowestSuccess = 0;
    for (const Outcome move : {enter(row + 1, col, steps - 1), enter(row - 1, col, steps - 1),
                               enter(row, col + 1, steps - 1), enter(row, col - 1, steps - 1)}) {
      failing += move.succeeds ? 0 : move.cells;
      slowestSuccess = std::max(slowestSuccess, move.succeeds ? move.cells : 0);
    }
    at(rows_, row, col) = symbol;
    return {slowestSuccess > 0, 1 + failing + slowestSuccess};
  }

  Rows rows_;
  long unspent_, cells_ = 0;
};

// The calls of a DFS that lists every walk from S to D, whatever T is. It tests a cell after the
// call, so walls and the outside count too.
inline long callsToListEveryWalk(Rows& rows, int row, int col) {
  if (row < 0 || row >= height(rows) || col < 0 || col >= width(rows)) return 1;
  const char symbol = at(rows, row, col);
  if (symbol == 'X' || symbol == 'D') return 1;
  at(rows, row, col) = 'X';
  const long calls =
      1 + callsToListEveryWalk(rows, row + 1, col) + callsToListEveryWalk(rows, row - 1, col) +
      callsToListEveryWalk(rows, row, col + 1) + callsToListEveryWalk(rows, row, col - 1);
  at(rows, row, col) = symbol;
  return calls;
}

inline long callsToListEveryWalk(Rows rows) {
  const tempter::Cell start = find(rows, 'S');
  return callsToListEveryWalk(rows, start.row, start.col);
}

// The text of samples/broad.in. Two cases in five are at most 3 x 3, so that a wrong program is
// usually wrong on one that can be traced by hand.
inline std::string broadSample() {
  Generator random(1010);
  std::string input;
  for (int cases = 0; cases < 2000;) {
    const int side = cases % 5 < 2 ? 3 : 6;
    const int rows = random.between(2, side), cols = random.between(2, side);
    Puzzle puzzle{random.maze(rows, cols, 35), random.between(1, 49)};
    if (cases % 8 != 0) puzzle.steps = random.between(1, floorCells(puzzle.rows) + 2);
    const int gap = distance(find(puzzle.rows, 'S'), find(puzzle.rows, 'D'));
    if (cases % 4 != 0) puzzle.steps += (puzzle.steps + gap) % 2;  // Parity alone rarely decides.
    if (WorstCase(puzzle, 50000).gaveUp()) continue;
    while (callsToListEveryWalk(puzzle.rows) > 3000000) {
      const tempter::Cell floor = find(puzzle.rows, '.');
      at(puzzle.rows, floor.row, floor.col) = 'X';
    }
    input += text(puzzle);
    ++cases;
  }
  return input + "0 0 0\n";
}

}  // namespace support

#endif
