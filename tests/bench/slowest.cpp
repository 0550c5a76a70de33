// The worst case for mazes of up to SIDE x SIDE, in nodes of the search and states of the sweep:
//   slowest SIDE --bound   tries every shape, S and D for the bound that decide.hpp proves
//   slowest SIDE ROUNDS    hill-climbs towards a maze that comes near it
// Either prints its maze as an input file, and the figure on standard error.
#include <cstdlib>
#include <iostream>
#include <string>

#include "../support/work.hpp"

namespace {

using support::Puzzle;

// A node of the search and a state of the sweep take about as long as each other.
long workOn(const Puzzle& puzzle) { return support::total(support::solve(puzzle).work); }

Puzzle costliestTwin(int side) {
  support::Rows costliest;
  long most = 0, twins = 0;
  for (int rows = 1; rows <= side; ++rows) {
    for (int cols = 1; cols <= side; ++cols) {
      for (int ends = 0, cells = rows * cols; ends < cells * cells; ++ends) {
        const int start = ends / cells, door = ends % cells;
        if (start == door) continue;
        const support::Rows twin = support::openMaze(rows, cols, start, door);
        const long bound = support::boundFor(twin);
        if (bound > most) costliest = twin;
        most = std::max(most, bound);
        ++twins;
      }
    }
  }
  std::cerr << "Tried " << twins << " mazes without walls\n";
  return {costliest,
          support::distance(support::find(costliest, 'S'), support::find(costliest, 'D'))};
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

Puzzle climb(const Puzzle& start, support::Generator& random) {
  Puzzle peak = start;
  long peakWork = 0;
  for (int sinceGain = 0; sinceGain < 3000; ++sinceGain) {
    if (peakWork == 0 && sinceGain % 4 == 0) peak = start;  // Drifting would only add walls.
    const Puzzle next = mutated(peak, random);
    const long work = workOn(next);
    if (work < peakWork) continue;
    if (work > peakWork) sinceGain = 0;
    peak = next;
    peakWork = work;
  }
  return peak;
}

Puzzle slowestClimbed(int side, int rounds) {
  support::Generator random(1);
  Puzzle slowest = random.tight(side);
  for (; rounds > 0; --rounds) {
    Puzzle start = random.tight(side);
    if (rounds % 2 == 0)
      start = {random.maze(side, side, 0), side * random.between(side - 3, side)};
    const Puzzle peak = climb(start, random);
    if (workOn(peak) > workOn(slowest)) slowest = peak;
  }
  return slowest;
}

}  // namespace

int main(int argc, char** argv) try {
  const long side = argc == 3 ? std::strtol(argv[1], nullptr, 10) : 0;
  if (side < 4 || side > tempter::kMaxSide) {
    std::cerr << "Usage: slowest SIDE --bound, or slowest SIDE ROUNDS, with SIDE from 4 to 10\n";
    return 2;
  }
  const bool isBound = argv[2] == std::string("--bound");
  const Puzzle puzzle = isBound ? costliestTwin(static_cast<int>(side))
                                : slowestClimbed(static_cast<int>(side), std::stoi(argv[2]));
  std::cerr << (isBound ? "At most " : "Found ")
            << (isBound ? support::boundFor(puzzle.rows) : workOn(puzzle)) << " nodes and states\n";
  std::cout << support::text(puzzle) << "0 0 0\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
