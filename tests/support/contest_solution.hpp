// A usual contest solution that makes one chosen mistake, to show that the samples catch it.
#ifndef TEMPTER_TESTS_SUPPORT_CONTEST_SOLUTION_HPP
#define TEMPTER_TESTS_SUPPORT_CONTEST_SOLUTION_HPP

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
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
  kStaleDoor,
  kNeverMarks,
  kNeverUnmarks,
  kPruningEndsCase,
  kRemembersFailure,
  kCellCountOffByOne,
  kNoRouteAbove33,
  kMarksWrapAt32,
  kMarksLostAt32,
  kRemembers32Marks,
  kWhiteSpace,
  kNoParity,
  kNoCellCount,
  kSearchAfterSuccess,
};

// A permutation of up, left, right and down.
using MoveOrder = std::array<std::size_t, 4>;

inline std::vector<MoveOrder> everyMoveOrder() {
  std::vector<MoveOrder> orders;
  MoveOrder order{0, 1, 2, 3};
  do orders.push_back(order);
  while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

// How Mistake::kRemembers32Marks puts the marks of up to 36 cells into a key of 32 bits.
struct ShortKey {
  enum Packing { kDropsLastCells, kDropsFirstCells, kWrapsWithOr, kWrapsWithXor };

  Packing packing = kDropsLastCells;
  bool isByColumns = false;  // The cells are numbered down each column, not along each row.
  bool hasSteps = false;     // The table also keeps the number of steps left.

  // The key after one more cell. The cells come in the order of their numbers.
  std::uint32_t add(std::uint32_t key, int number, bool isVisited) const {
    const std::uint64_t mark = isVisited ? 1 : 0;
    if (packing == kDropsLastCells) return static_cast<std::uint32_t>(key | mark << number);
    if (packing == kDropsFirstCells) return static_cast<std::uint32_t>(key << 1 | mark);
    const auto bit = static_cast<std::uint32_t>(mark << number % 32);  // As 1 << number is on x86.
    return packing == kWrapsWithOr ? key | bit : key ^ bit;
  }
};

inline std::vector<ShortKey> everyShortKey() {
  std::vector<ShortKey> keys;
  for (const auto packing : {ShortKey::kDropsLastCells, ShortKey::kDropsFirstCells,
                             ShortKey::kWrapsWithOr, ShortKey::kWrapsWithXor}) {
    for (const bool isByColumns : {false, true}) {
      for (const bool hasSteps : {false, true}) keys.push_back({packing, isByColumns, hasSteps});
    }
  }
  return keys;
}

class ContestSolution {
 public:
  // Stops searching after `callLimit` calls of the search, as a judge would.
  ContestSolution(Mistake mistake, long callLimit, MoveOrder order = {2, 3, 0, 1},
                  ShortKey shortKey = {})
      : mistake_(mistake), callLimit_(callLimit), order_(order), shortKey_(shortKey) {}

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

  long calls() const { return calls_; }
  bool timedOut() const { return calls_ > callLimit_; }

 private:
  static constexpr int kSide = 8, kCells = kSide * kSide;  // 6 x 6 and a border.
  static constexpr int kMoves[] = {-kSide, -1, 1, kSide};

  using Position = std::tuple<int, int, std::uint32_t>;  // A cell, the steps left and the marks.

  bool makes(Mistake mistake) const { return mistake_ == mistake; }

  void read(std::istream& in, int rows, int cols) {
    for (int cell = 0; cell < kCells; ++cell) {
      if (!makes(Mistake::kStaleBorder)) isOpen_[cell] = makes(Mistake::kNoBoundsCheck);
      if (!makes(Mistake::kStaleState)) isVisited_[cell] = false;
      if (!makes(Mistake::kStaleDoor)) isDoor_[cell] = false;
    }
    rows_ = rows;
    cols_ = cols;
    floorCells_ = 0;
    for (int row = 1; row <= rows; ++row) {
      if (makes(Mistake::kWhiteSpace)) in.get();  // Expects exactly one byte between rows.
      for (int cell = row * kSide + 1; cell <= row * kSide + cols; ++cell) {
        if (!makes(Mistake::kWhiteSpace)) in >> std::ws;
        const int symbol = in.get();
        isOpen_[cell] = symbol != 'X';
        isDoor_[cell] = symbol == 'D';
        floorCells_ += symbol == '.' ? 1 : 0;
        if (symbol == 'S') start_ = cell;
        if (symbol == 'D') door_ = cell;
      }
    }
  }

  bool solve(int steps) {
    if (makes(Mistake::kShortestPath)) return shortestRoute() == steps;
    if (makes(Mistake::kAtMostT)) return shortestRoute() <= steps;
    if (makes(Mistake::kNoRouteAbove33) && steps > 33) return false;
    if (makes(Mistake::kCellCountOffByOne) && steps > floorCells_) return false;
    if (!makes(Mistake::kNoCellCount) && steps > floorCells_ + 1) return false;
    if (!makes(Mistake::kNoParity) && (steps + toDoor(start_)) % 2 != 0) return false;
    hasGivenUp_ = false;
    failures_.clear();
    mark(start_, !makes(Mistake::kReentersStart));
    return walk(start_, steps);
  }

  bool walk(int cell, int steps) {
    if (++calls_ > callLimit_ || hasGivenUp_) return false;
    if (toDoor(cell) > steps && !makes(Mistake::kStaleDoor)) {  // This pruning hides that mistake.
      hasGivenUp_ = makes(Mistake::kPruningEndsCase) && steps > 0;  // Time up is no pruning.
      return false;
    }
    if (steps == 0) return isDoor_[cell];
    if (cell == door_ && !makes(Mistake::kThroughDoor)) return false;
    if (makes(Mistake::kRemembersFailure)) return tryUnlessFailed({cell, steps, 0}, cell, steps);
    if (makes(Mistake::kRemembers32Marks))
      return tryUnlessFailed({cell, shortKey_.hasSteps ? steps : 0, marksAsKey()}, cell, steps);
    return tryEachMove(cell, steps);
  }

  // This is exact only if `position` holds the cell and all of the marks.
  bool tryUnlessFailed(const Position& position, int cell, int steps) {
    if (failures_.count(position) > 0) return false;
    const bool found = tryEachMove(cell, steps);
    if (!found) failures_.insert(position);
    return found;
  }

  bool tryEachMove(int cell, int steps) {
    bool found = false;
    for (const std::size_t move : order_) {
      const int next = cell + kMoves[move];
      if (makes(Mistake::kStaleDoor) && isDoor_[next] && steps == 1) return true;
      if (!canEnter(next)) continue;
      if (next != door_) mark(next, true);
      found = walk(next, steps - 1) || found;
      if (found && !makes(Mistake::kSearchAfterSuccess)) return true;
      if (next != door_ && !makes(Mistake::kNeverUnmarks)) mark(next, false);
    }
    return found;
  }

  // The place of a cell's bit, had the marks been kept in one word.
  int bitOf(int cell) const { return (cell / kSide - 1) * cols_ + cell % kSide - 1; }
  int slotOf(int cell) const { return makes(Mistake::kMarksWrapAt32) ? bitOf(cell) % 32 : cell; }

  std::uint32_t marksAsKey() const {
    std::uint32_t key = 0;
    for (int number = 0; number < rows_ * cols_; ++number) {
      const int row = shortKey_.isByColumns ? number % rows_ : number / cols_;
      const int col = shortKey_.isByColumns ? number / rows_ : number % cols_;
      key = shortKey_.add(key, number, isVisited_[(row + 1) * kSide + col + 1]);
    }
    return key;
  }

  void mark(int cell, bool isVisited) {
    if (makes(Mistake::kNeverMarks) || (makes(Mistake::kMarksLostAt32) && bitOf(cell) >= 32))
      return;
    isVisited_[slotOf(cell)] = isVisited;
  }

  int shortestRoute() {
    std::vector<std::pair<int, int>> queue{{start_, 0}};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const auto [cell, steps] = queue[i];
      if (cell == door_) return steps;
      for (const int move : kMoves) {
        const int next = cell + move;
        if (!canEnter(next)) continue;
        mark(next, true);
        queue.emplace_back(next, steps + 1);
      }
    }
    return kCells;
  }

  bool canEnter(int cell) const {
    return cell >= 0 && cell < kCells && isOpen_[cell] && !isVisited_[slotOf(cell)];
  }

  int toDoor(int cell) const {
    return std::abs(cell / kSide - door_ / kSide) + std::abs(cell % kSide - door_ % kSide);
  }

  Mistake mistake_;
  long callLimit_, calls_ = 0;
  MoveOrder order_;
  ShortKey shortKey_;
  bool isOpen_[kCells] = {}, isDoor_[kCells] = {}, isVisited_[kCells] = {}, hasGivenUp_ = false;
  int rows_ = 0, cols_ = 0, start_ = 0, door_ = 0, floorCells_ = 0;
  std::set<Position> failures_;
};

}  // namespace support

#endif
