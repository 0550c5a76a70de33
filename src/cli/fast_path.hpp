// The reader's fast path, for a case with the statement's sizes and layout. It reports no errors:
// anything else is left unread, for the general path.
#ifndef TEMPTER_CLI_FAST_PATH_HPP
#define TEMPTER_CLI_FAST_PATH_HPP

#include <algorithm>
#include <cstdint>

#include "../tempter/detail/grid.hpp"
#include "characters.hpp"
#include "decoder.hpp"

namespace tempter {
namespace detail {

class FastPath {
 public:
  FastPath() {
    std::fill_n(laneBit_, 256, 1U << kOtherLane);
    laneBit_[int{'X'}] = 0;
    laneBit_[int{'.'}] = 1U << kFloorLane;
    laneBit_[int{'S'}] = 1U << kStartLane;
    laneBit_[int{'D'}] = 1U << kDoorLane;
  }

  bool read(Decoder& text, Grid& grid, long long& steps) const {
    const char* at = text.buffered();
    int lineEnds = 0;
    for (; const char* line = nextLine(text, at); at = line) ++lineEnds;
    if (!isSideAndSpace(at) || !isSideAndSpace(at + 2) || !isDigit(at[4])) return false;
    const int rows = at[0] - '0', cols = at[2] - '0';
    steps = isDigit(at[5]) ? (at[4] - '0') * 10 + (at[5] - '0') : at[4] - '0';
    at += isDigit(at[5]) ? 6 : 5;

    const Narrow inRow = (1U << cols) - 1;
    Narrow floor = 0, start = 0, door = 0;
    for (int row = 0; row < rows; ++row) {
      at = nextLine(text, at);
      if (!at) return false;
      const Narrow lanes = lanesOf(at);
      if (lanes >> kOtherLane & inRow) return false;
      floor |= (lanes >> kFloorLane & inRow) << row * kStride;
      start |= (lanes >> kStartLane & inRow) << row * kStride;
      door |= (lanes >> kDoorLane & inRow) << row * kStride;
      at += cols;
    }
    if ((*at != '\n' && *at != '\r') || !isOneCell(start) || !isOneCell(door)) return false;
    grid = {rows, cols, numberOf(start), numberOf(door), {floor, 0}};
    text.skipBuffered(at, lineEnds + rows);
    return true;
  }

 private:
  // A row becomes one word with a lane of eight bits for each kind of cell, and in each lane a bit
  // for each column. Six bytes are always read, and the caller masks off those beyond the row:
  //
  //     bytes    S . X . \n .
  //     floor    0 1 0 1  0 1
  //     start    1 0 0 0  0 0
  //     door     0 0 0 0  0 0
  //     other    0 0 0 0  1 0
  enum Lane { kFloorLane = 0, kStartLane = 8, kDoorLane = 16, kOtherLane = 24 };

  std::uint32_t lanesOf(const char* row) const {
    const auto bit = [&](int col) { return laneBit_[row[col] & 0xFF] << col; };
    return bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5);
  }

  // What follows the LF or CRLF at `at`, or null. A pipe may not have delivered it yet.
  static const char* nextLine(Decoder& text, const char* at) {
    if (*at == '\r') text.await(++at);
    if (*at != '\n') return nullptr;
    text.await(++at);
    return at;
  }

  static bool isSideAndSpace(const char* at) {
    return at[0] >= '1' && at[0] <= '6' && at[1] == ' ';
  }
  static bool isOneCell(Narrow cells) { return cells && cells == firstOf(cells); }

  std::uint32_t laneBit_[256];  // For each byte, the lowest bit of its lane.
};

}  // namespace detail
}  // namespace tempter

#endif
