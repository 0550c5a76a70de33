// Checks every maze of up to CELLS cells (every shape, wall pattern, S, D and T) against the
// oracle: exhaustive CELLS [--symmetry]. With --symmetry, one maze may stand for its rotations,
// its reflections and its twin with S and D swapped.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "support/oracle.hpp"
#include "tempter/solver.hpp"

namespace {

using support::at;
using support::Rows;
using tempter::Cell;

struct Tally {
  long long mazes = 0, questions = 0;
};

// Is this placing of S and D the first among its mirror images?
bool isCanonical(int rows, int cols, int start, int door) {
  for (int symmetry = 0; symmetry < (rows == cols ? 8 : 4); ++symmetry) {
    const auto image = [&](int cell) {
      const int row = (symmetry & 1) != 0 ? rows - 1 - cell / cols : cell / cols;
      const int col = (symmetry & 2) != 0 ? cols - 1 - cell % cols : cell % cols;
      return (symmetry & 4) != 0 ? col * cols + row : row * cols + col;
    };
    const int a = image(start), b = image(door);
    if (std::pair(std::min(a, b), std::max(a, b)) < std::pair(start, door)) return false;
  }
  return true;
}

// For each subset of `floor`, the lengths of the walks that fit in it, as bits.
std::vector<std::uint32_t> lengthsBySubset(const Rows& open, const std::vector<Cell>& floor) {
  std::vector<std::uint32_t> lengths(std::size_t{1} << floor.size());
  support::forEachWalk(open, [&](const Rows& walk, int steps) {
    std::size_t used = 0;
    for (std::size_t i = 0; i < floor.size(); ++i) {
      if (at(walk, floor[i].row, floor[i].col) == '*') used |= std::size_t{1} << i;
    }
    lengths[used] |= 1U << steps;
  });
  for (std::size_t bit = 1; bit < lengths.size(); bit *= 2) {
    for (std::size_t subset = 0; subset < lengths.size(); ++subset) {
      lengths[subset | bit] |= lengths[subset];
    }
  }
  return lengths;
}

void checkEveryWallPattern(int rows, int cols, int start, int door, Tally& tally) {
  Rows maze(static_cast<std::size_t>(rows), std::string(static_cast<std::size_t>(cols), '.'));
  at(maze, start / cols, start % cols) = 'S';
  at(maze, door / cols, door % cols) = 'D';
  std::vector<Cell> floor;
  for (int cell = 0; cell < rows * cols; ++cell) {
    if (cell != start && cell != door) floor.push_back({cell / cols, cell % cols});
  }
  const std::vector<std::uint32_t> lengths = lengthsBySubset(maze, floor);
  for (std::size_t subset = 0; subset < lengths.size(); ++subset, ++tally.mazes) {
    for (std::size_t i = 0; i < floor.size(); ++i) {
      at(maze, floor[i].row, floor[i].col) = (subset >> i & 1) != 0 ? '.' : 'X';
    }
    const tempter::Solver solver{tempter::Maze(maze)};
    for (int steps = 0; steps <= rows * cols; ++steps, ++tally.questions) {
      if (solver.canEscape(steps) != ((lengths[subset] >> steps & 1) != 0)) {
        throw std::runtime_error("wrong answer for\n" + support::text({maze, steps}));
      }
    }
  }
}

void checkShape(int rows, int cols, bool useSymmetry, Tally& tally) {
  if (useSymmetry && rows < cols) return;  // The tall twin is kept: it needs the wide board.
  for (int start = 0; start < rows * cols; ++start) {
    for (int door = 0; door < rows * cols; ++door) {
      if (start == door || (useSymmetry && !isCanonical(rows, cols, start, door))) continue;
      checkEveryWallPattern(rows, cols, start, door, tally);
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const long cells = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 0;
  const bool useSymmetry = argc == 3 && argv[2] == std::string("--symmetry");
  if (cells < 2 || cells > 30 || argc != (useSymmetry ? 3 : 2)) {
    std::cerr << "Usage: exhaustive CELLS [--symmetry], with CELLS from 2 to 30\n";
    return 2;
  }
  Tally tally;
  for (int rows = 1; rows <= tempter::kMaxSide; ++rows) {
    for (int cols = 1; cols <= tempter::kMaxSide; ++cols) {
      if (static_cast<long>(rows) * cols <= cells) checkShape(rows, cols, useSymmetry, tally);
    }
  }
  std::cout << tally.mazes << " mazes, " << tally.questions << " questions, all right\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
