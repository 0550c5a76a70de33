// Hill-climbs on the work counter towards the slowest maze: slowest SIDE ROUNDS [--explain]
// Prints it as an input file. With --explain, the work is that of the whole report.
#include <cstdlib>
#include <iostream>
#include <string>

#include "../support/puzzles.hpp"
#include "tempter/solver.hpp"

namespace {

using support::Puzzle;

// A node of the search and a state of the sweep take about as long as each other. --explain lists
// the possible T, and on a YES finds a route, which takes the work of the answer. It can be slower
// than on an open grid only if that needs the sweep, so the climb ignores the other mazes.
long workOn(const Puzzle& puzzle, bool explains) {
  const auto [isYes, work] = support::solve(puzzle);
  if (!explains) return work.total();
  return isYes && work.states > 0 ? support::workOfPossibleSteps(puzzle.rows) + work.total() : 0;
}

Puzzle mutated(Puzzle puzzle, support::Generator& random) {
  const auto anyCell = [&]() -> char& {
    const int last = support::height(puzzle.rows) - 1, row = random.between(0, last);
    return support::at(puzzle.rows, row, random.between(0, last));
  };
  for (int changes = random.between(1, 2); changes > 0; --changes) {
    char& cell = anyCell();
    if (cell == 'S' || cell == 'D' || random.between(0, 3) == 0) {
      std::swap(cell, anyCell());
    } else {
      cell = cell == 'X' ? '.' : 'X';
    }
  }
  if (random.between(0, 1) == 0) puzzle.steps = std::max(1, puzzle.steps + random.between(-4, 4));
  return puzzle;
}

Puzzle climb(const Puzzle& start, bool explains, support::Generator& random) {
  Puzzle peak = start;
  long peakWork = 0;
  for (int sinceGain = 0; sinceGain < 3000; ++sinceGain) {
    if (peakWork == 0 && sinceGain % 4 == 0) peak = start;  // Drifting would only add walls.
    const Puzzle next = mutated(peak, random);
    const long work = workOn(next, explains);
    if (work < peakWork) continue;
    if (work > peakWork) sinceGain = 0;
    peak = next;
    peakWork = work;
  }
  return peak;
}

}  // namespace

int main(int argc, char** argv) try {
  const int side = argc > 2 ? std::stoi(argv[1]) : 0;
  const bool explains = argc == 4 && argv[3] == std::string("--explain");
  if (side < 4 || side > tempter::kMaxSide || argc != (explains ? 4 : 3)) {
    std::cerr << "Usage: slowest SIDE ROUNDS [--explain], with SIDE from 4 to 10\n";
    return 2;
  }
  support::Generator random(1);
  Puzzle slowest = random.tight(side);
  for (int round = std::stoi(argv[2]); round > 0; --round) {
    Puzzle start = random.tight(side);
    if (round % 2 == 0 || explains) {
      start = {random.maze(side, side, 0), side * random.between(side - 3, side)};
    }
    const Puzzle peak = climb(start, explains, random);
    if (workOn(peak, explains) > workOn(slowest, explains)) slowest = peak;
  }
  std::cerr << workOn(slowest, explains) << " nodes and states\n";
  std::cout << support::text(slowest) << "0 0 0\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
