// Mazes as plain text, and seeded generators that give the same mazes on every platform.
#ifndef TEMPTER_TESTS_SUPPORT_PUZZLES_HPP
#define TEMPTER_TESTS_SUPPORT_PUZZLES_HPP

#include <algorithm>
#include <cstdlib>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "tempter/solver.hpp"

namespace support {

using Rows = std::vector<std::string>;

struct Puzzle {
  Rows rows;
  int steps;
};

inline int height(const Rows& rows) { return static_cast<int>(rows.size()); }
inline int width(const Rows& rows) { return static_cast<int>(rows[0].size()); }

template <class AnyRows>
auto& at(AnyRows& rows, int row, int col) {
  return rows.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(col));
}

inline tempter::Cell find(const Rows& rows, char symbol) {
  for (int cell = 0;; ++cell) {
    const tempter::Cell place{cell / width(rows), cell % width(rows)};
    if (at(rows, place.row, place.col) == symbol) return place;
  }
}

inline int distance(tempter::Cell a, tempter::Cell b) {
  return std::abs(a.row - b.row) + std::abs(a.col - b.col);
}

inline int floorCells(const Rows& rows) {
  int cells = 0;
  for (const auto& row : rows) cells += static_cast<int>(std::count(row.begin(), row.end(), '.'));
  return cells;
}

// A maze with no walls. The start and the door are counted in reading order, from 0.
inline Rows openMaze(int rows, int cols, int start, int door) {
  Rows maze(static_cast<std::size_t>(rows), std::string(static_cast<std::size_t>(cols), '.'));
  at(maze, start / cols, start % cols) = 'S';
  at(maze, door / cols, door % cols) = 'D';
  return maze;
}

inline Rows rowsOf(const tempter::Maze& maze) {
  Rows rows;
  for (int row = 0; row < maze.rows(); ++row) {
    rows.emplace_back();
    for (int col = 0; col < maze.cols(); ++col) rows.back() += maze.at(row, col);
  }
  return rows;
}

inline std::string text(const Rows& rows, long long steps) {
  std::ostringstream out;
  out << height(rows) << ' ' << width(rows) << ' ' << steps << '\n';
  for (const auto& row : rows) out << row << '\n';
  return out.str();
}

inline std::string text(const Puzzle& puzzle) { return text(puzzle.rows, puzzle.steps); }

// Reads clean input, independently of the reader under test.
inline std::vector<Puzzle> parse(const std::string& input) {
  std::istringstream in(input);
  std::vector<Puzzle> puzzles;
  std::size_t rows = 0;
  for (int cols = 0, steps = 0; in >> rows >> cols >> steps && rows != 0;) {
    puzzles.push_back({Rows(rows), steps});
    for (auto& row : puzzles.back().rows) in >> row;
  }
  return puzzles;
}

class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  int between(int low, int high) {
    return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1));
  }

  // Needs at least two cells. The share of walls is drawn from 0 to `mostWalls` per cent.
  Rows maze(int rows, int cols, int mostWalls) {
    const int walls = between(0, 10 * mostWalls);
    Rows result(static_cast<std::size_t>(rows));
    for (auto& row : result) {
      for (int col = 0; col < cols; ++col) row += between(0, 999) < walls ? 'X' : '.';
    }
    const int start = between(0, rows * cols - 1);
    const int door = (start + between(1, rows * cols - 1)) % (rows * cols);
    at(result, start / cols, start % cols) = 'S';
    at(result, door / cols, door % cols) = 'D';
    return result;
  }

  // Any shape within the solver's limits.
  Rows mazeOfAtMost(int cells, int mostWalls) {
    for (;;) {
      const int rows = between(1, tempter::kMaxSide), cols = between(1, tempter::kMaxSide);
      if (rows * cols >= 2 && rows * cols <= cells) return maze(rows, cols, mostWalls);
    }
  }

  // The statement's whole range; most cases need no search.
  Puzzle mixed() {
    const int rows = between(2, 6), cols = between(2, 6);
    return {maze(rows, cols, 35), between(1, 49)};
  }

  // T has the right parity and is close to the number of open cells.
  Puzzle tight(int side) {
    const Rows rows = maze(side, side, 20);
    const int steps = floorCells(rows) + 1 - between(0, side);
    return {rows, steps - (steps + distance(find(rows, 'S'), find(rows, 'D'))) % 2};
  }

 private:
  std::mt19937 random_;
};

}  // namespace support

#endif
