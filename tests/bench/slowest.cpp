// Hill-climbs on the work counter towards the slowest maze: slowest SIDE ROUNDS [--route]
// Prints it as an input file. With --route, the work is that of finding a route.
#include <cstdlib>
#include <iostream>
#include <string>

#include "../support/puzzles.hpp"
#include "tempter/solver.hpp"

namespace {

using support::Puzzle;

// A node of the search and a state of the sweep take about as long as each other.
long workOn(const Puzzle& puzzle, bool /*forRoute*/) { return support::solve(puzzle).work.total(); }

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

}  // namespace

int main(int argc, char** argv) try {
  const int side = argc > 2 ? std::stoi(argv[1]) : 0;
  const bool forRoute = argc == 4 && argv[3] == std::string("--route");
  if (side < 4 || side > tempter::kMaxSide || argc != (forRoute ? 4 : 3)) {
    std::cerr << "Usage: slowest SIDE ROUNDS [--route], with SIDE from 4 to 10\n";
    return 2;
  }
  support::Generator random(1);
  Puzzle slowest = random.tight(side);
  for (int round = std::stoi(argv[2]); round > 0; --round) {
    Puzzle peak = random.tight(side);
    long peakWork = 0;
    for (int sinceGain = 0; sinceGain < 3000; ++sinceGain) {
      const Puzzle next = mutated(peak, random);
      const long work = workOn(next, forRoute);
      if (work < peakWork) continue;
      if (work > peakWork) sinceGain = 0;
      peak = next;
      peakWork = work;
    }
    if (peakWork > workOn(slowest, forRoute)) slowest = peak;
  }
  std::cerr << workOn(slowest, forRoute) << " nodes and states\n";
  std::cout << support::text(slowest) << "0 0 0\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
