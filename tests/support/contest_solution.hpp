// A usual contest solution that makes one chosen mistake, to show that the samples catch it.
#ifndef TEMPTER_TESTS_SUPPORT_CONTEST_SOLUTION_HPP
#define TEMPTER_TESTS_SUPPORT_CONTEST_SOLUTION_HPP

#include <cstdlib>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace support {

enum class Mistake {
  kNone,
  kReentersStart,
  kStaleState,
  kStaleBorder,
  kAtMostT,
  kShortestPath,
  kSwappedSizes,
  kNoBoundsCheck,
  kThroughDoor,
  kWhiteSpace,
  kNoParity,
  kNoCellCount,
  kSearchAfterSuccess,
};

class ContestSolution {
 public:
  // Stops searching after `callLimit` calls of the search, as a judge would.
  ContestSolution(Mistake mistake, long callLimit) : mistake_(mistake), callLimit_(callLimit) {}

  std::string answers(const std::string& input) {
    std::istringstream in(input);
    std::string output;
    for (int rows = 0, cols = 0, steps = 0; in >> rows >> cols >> steps && rows != 0;) {
      if (makes(Mistake::kSwappedSizes)) std::swap(rows, cols);
      read(in, rows, cols);
      output += solve(steps) ? "YES\n" : "NO\n";
    }
    return output;
  }

  bool timedOut() const { return calls_ > callLimit_; }

 private:
  static constexpr int kSide = 8, kCells = kSide * kSide;  // 6 x 6 and a border.

  bool makes(Mistake mistake) const { return mistake_ == mistake; }

  void read(std::istream& in, int rows, int cols) {
    for (int cell = 0; cell < kCells; ++cell) {
      if (!makes(Mistake::kStaleBorder)) isOpen_[cell] = makes(Mistake::kNoBoundsCheck);
      if (!makes(Mistake::kStaleState)) isVisited_[cell] = false;
    }
    floorCells_ = 0;
    for (int row = 1; row <= rows; ++row) {
      if (makes(Mistake::kWhiteSpace)) in.get();  // Expects exactly one byte between rows.
      for (int cell = row * kSide + 1; cell <= row * kSide + cols; ++cell) {
        if (!makes(Mistake::kWhiteSpace)) in >> std::ws;
        const int symbol = in.get();
        isOpen_[cell] = symbol != 'X';
        floorCells_ += symbol == '.' ? 1 : 0;
        if (symbol == 'S') start_ = cell;
        if (symbol == 'D') door_ = cell;
      }
    }
  }

  bool solve(int steps) {
    if (makes(Mistake::kShortestPath)) return shortestRoute() == steps;
    if (makes(Mistake::kAtMostT)) return shortestRoute() <= steps;
    if (!makes(Mistake::kNoCellCount) && steps > floorCells_ + 1) return false;
    if (!makes(Mistake::kNoParity) && (steps + toDoor(start_)) % 2 != 0) return false;
    isVisited_[start_] = !makes(Mistake::kReentersStart);
    return walk(start_, steps);
  }

  bool walk(int cell, int steps) {
    if (++calls_ > callLimit_ || toDoor(cell) > steps) return false;
    if (steps == 0 || (cell == door_ && !makes(Mistake::kThroughDoor))) return steps == 0;
    bool found = false;
    for (const int next : {cell + 1, cell + kSide, cell - kSide, cell - 1}) {
      if (!canEnter(next)) continue;
      isVisited_[next] = next != door_;
      found = walk(next, steps - 1) || found;
      if (found && !makes(Mistake::kSearchAfterSuccess)) return true;
      isVisited_[next] = false;
    }
    return found;
  }

  int shortestRoute() {
    std::vector<std::pair<int, int>> queue{{start_, 0}};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const auto [cell, steps] = queue[i];
      if (cell == door_) return steps;
      for (const int next : {cell + 1, cell + kSide, cell - kSide, cell - 1}) {
        if (!canEnter(next)) continue;
        isVisited_[next] = true;
        queue.emplace_back(next, steps + 1);
      }
    }
    return kCells;
  }

  bool canEnter(int cell) const {
    return cell >= 0 && cell < kCells && isOpen_[cell] && !isVisited_[cell];
  }

  int toDoor(int cell) const {
    return std::abs(cell / kSide - door_ / kSide) + std::abs(cell % kSide - door_ % kSide);
  }

  Mistake mistake_;
  long callLimit_, calls_ = 0;
  bool isOpen_[kCells] = {}, isVisited_[kCells] = {};
  int start_ = 0, door_ = 0, floorCells_ = 0;
};

}  // namespace support

#endif
