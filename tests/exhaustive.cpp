// Checks every maze of up to CELLS cells (every shape, wall pattern, S, D and T) against the
// oracle: exhaustive CELLS [--symmetry | --solution]. With --symmetry, one maze may stand for its
// rotations, its reflections and its twin with S and D swapped. With --solution, it is
// solution.cpp that answers, and not the library.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "support/oracle.hpp"
#include "support/solution.hpp"
#include "tempter/solver.hpp"

namespace {

using support::at;
using support::Rows;
using tempter::Cell;

enum class Mode { kLibrary, kSymmetry, kSolution };

struct Tally {
  long long mazes = 0, libraryAnswers = 0, solutionAnswers = 0;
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

template <class Solver>
void checkEveryTime(const Solver& solver, const Rows& maze, std::uint32_t lengths, Tally& tally) {
  const int cells = support::height(maze) * support::width(maze);
  long long& answers =
      std::is_same_v<Solver, solution::Solver> ? tally.solutionAnswers : tally.libraryAnswers;
  for (int steps = 0; steps <= cells; ++steps, ++answers) {
    if (solver.canEscape(steps) != ((lengths >> steps & 1) != 0)) {
      throw std::runtime_error("wrong answer for\n" + support::text({maze, steps}));
    }
  }
}

void checkEveryWallPattern(int rows, int cols, int start, int door, Mode mode, Tally& tally) {
  Rows maze = support::openMaze(rows, cols, start, door);
  std::vector<Cell> floor;
  for (int cell = 0; cell < rows * cols; ++cell) {
    if (cell != start && cell != door) floor.push_back({cell / cols, cell % cols});
  }
  const std::vector<std::uint32_t> lengths = lengthsBySubset(maze, floor);
  for (std::size_t subset = 0; subset < lengths.size(); ++subset, ++tally.mazes) {
    for (std::size_t i = 0; i < floor.size(); ++i) {
      at(maze, floor[i].row, floor[i].col) = (subset >> i & 1) != 0 ? '.' : 'X';
    }
    if (mode == Mode::kSolution) {
      checkEveryTime(solution::solverFor(maze), maze, lengths[subset], tally);
    } else {
      checkEveryTime(tempter::Solver(tempter::Maze(maze)), maze, lengths[subset], tally);
    }
  }
}

void checkShape(int rows, int cols, Mode mode, Tally& tally) {
  const bool useSymmetry = mode == Mode::kSymmetry;
  if (useSymmetry && rows < cols) return;  // The tall twin is kept: it needs the wide board.
  for (int start = 0; start < rows * cols; ++start) {
    for (int door = 0; door < rows * cols; ++door) {
      if (start == door || (useSymmetry && !isCanonical(rows, cols, start, door))) continue;
      checkEveryWallPattern(rows, cols, start, door, mode, tally);
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const long cells = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 0;
  Mode mode = Mode::kLibrary;
  if (argc == 3 && argv[2] == std::string("--symmetry")) mode = Mode::kSymmetry;
  if (argc == 3 && argv[2] == std::string("--solution")) mode = Mode::kSolution;
  if (cells < 2 || cells > 30 || argc != (mode == Mode::kLibrary ? 2 : 3)) {
    std::cerr << "Usage: exhaustive CELLS [--symmetry | --solution], with CELLS from 2 to 30\n";
    return 2;
  }
  const int side = mode == Mode::kSolution ? 7 : tempter::kMaxSide;
  Tally tally;
  for (int rows = 1; rows <= side; ++rows) {
    for (int cols = 1; cols <= side; ++cols) {
      if (static_cast<long>(rows) * cols <= cells) checkShape(rows, cols, mode, tally);
    }
  }
  std::cout << tally.mazes << " mazes, all right: " << tally.libraryAnswers
            << " answers from the library, " << tally.solutionAnswers << " from solution.cpp\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
