// Characters to cases, or a std::runtime_error that says what is wrong and where.
#ifndef TEMPTER_DETAIL_READER_HPP
#define TEMPTER_DETAIL_READER_HPP

#include <algorithm>
#include <cstdint>
#include <istream>
#include <stdexcept>
#include <string>

#include "../maze.hpp"
#include "decoder.hpp"
#include "format.hpp"

namespace tempter {
namespace detail {

// A larger T is read as this, plus 1 if it is odd.
constexpr long long kHugeSteps = 100000000000000000;
constexpr int kCellsCounted = 999;  // An overlong row is refused without waiting for its end.

struct Case {
  long long number;  // From 1.
  Maze maze;
  long long steps;
};

class Reader {
public:
  explicit Reader(std::istream& in) : text_(in) {
    std::fill_n(lanes_, 256, 1U << kOther);
    lanes_[int{'X'}] = 0;
    lanes_[int{'.'}] = 1U << kFloor;
    lanes_[int{'S'}] = 1U << kStart;
    lanes_[int{'D'}] = 1U << kDoor;
  }

  // Reads a case. False at the end of the input.
  bool next() { return (++number_ > 1 && readPlainCase()) || readAnyCase(); }

  Case current() const { return {number_, MazeAccess::fromValid(grid_), steps_}; }

private:
  enum Lane { kFloor = 0, kStart = 8, kDoor = 16, kOther = 24 };

  // The fast path, for a buffered case with the statement's sizes and layout. It leaves anything
  // else unread. A row becomes one word, with a lane of bits for each kind of cell.
  bool readPlainCase() {
    const char* p = text_.plain();
    int lines = 0;
    for (const char* next = p; skipLineEnd(next); p = next) ++lines;
    if (!isSide(p) || !isSide(p + 2) || !isDigit(p[4])) return false;
    const int rows = p[0] - '0', cols = p[2] - '0';
    steps_ = isDigit(p[5]) ? (p[4] - '0') * 10 + (p[5] - '0') : p[4] - '0';
    p += isDigit(p[5]) ? 6 : 5;

    const Narrow inRow = (1U << cols) - 1;
    Narrow floor = 0, start = 0, door = 0;
    for (int row = 0; row < rows; ++row, p += cols) {
      if (!skipLineEnd(p)) return false;
      Narrow word = 0;
      for (int col = 0; col < 6; ++col) word |= lanes_[p[col] & 0xFF] << col;
      if (word >> kOther & inRow) return false;
      floor |= (word >> kFloor & inRow) << row * kStride;
      start |= (word >> kStart & inRow) << row * kStride;
      door |= (word >> kDoor & inRow) << row * kStride;
    }
    if ((*p != '\n' && *p != '\r') || count(start) != 1 || count(door) != 1) return false;
    grid_ = {rows, cols, count(start - 1), count(door - 1), {floor, 0}};
    text_.skipPlain(p, lines + rows);
    return true;
  }

  static bool skipLineEnd(const char*& p) {
    if (*p == '\r') ++p;
    return *p++ == '\n';
  }

  static bool isSide(const char* p) { return p[0] >= '1' && p[0] <= '6' && p[1] == ' '; }

  bool readAnyCase() {
    if (number_ == 1) skipTitles();
    if (skipSpace() == kEnd && number_ > 1) return false;
    const long long firstLine = text_.line();
    const int rows = readSide("N"), cols = readSide("M");
    steps_ = readNumber("T");
    if (rows == 0 && cols == 0 && steps_ == 0) return false;
    if (rows == 0 || cols == 0) {
      fail(std::string(rows ? "M" : "N") + " is 0, but only 0 0 0 ends the input", firstLine);
    }
    grid_ = {rows, cols, -1, -1, {0, 0}};
    for (int row = 0; row < rows; ++row) readRow(row);
    if (grid_.start < 0) fail("the maze has no S", firstLine);
    if (grid_.door < 0) fail("the maze has no D", firstLine);
    return true;
  }

  void skipTitles() {
    for (int c = skipSpace(); c != kEnd && !isDigit(c); c = skipSpace()) {
      const int first = c;
      bool isRow = true;
      for (; c != '\n' && c != kEnd; c = text_.advance()) {
        if (isDigit(c)) expected("N or a title without digits", first);
        isRow = isRow && (c == ' ' || cellSymbol(c));
      }
      if (isRow) fail("expected N, found a maze row");
    }
  }

  int readSide(const char* name) {
    const long long side = readNumber(name);
    if (side > kMaxSide) fail(name + (" is above the limit of " + str(kMaxSide)));
    return static_cast<int>(side);
  }

  long long readNumber(const char* name) {
    int c = skipSpace();
    if (c == '-' && isDigit(text_.advance())) fail(name + std::string(" is negative"));
    if (!isDigit(c)) expected(name, c);
    long long value = 0;
    for (; isDigit(c); c = text_.advance()) {
      value = std::min(value * 10 + (c - '0'), kHugeSteps + (c - '0') % 2);
    }
    return value;
  }

  // Spaces may part a row's cells, and another row may follow on the same line.
  void readRow(int row) {
    int c = skipSpace(), cells = 0;
    const bool followsSpacedRow = row > 0 && spacedLine_ == text_.line();
    bool isSpaced = false;
    for (; cells <= kCellsCounted; c = text_.advance()) {
      if (const char symbol = cellSymbol(c)) {
        if (cells < grid_.cols && !place(grid_, row * kStride + cells, symbol)) {
          fail(std::string("a second ") + symbol);
        }
        ++cells;
      } else if (c == ' ' && (cells < grid_.cols || (isSpaced && row + 1 == grid_.rows))) {
        isSpaced = true;
      } else {
        break;
      }
    }
    if (isSpaced) spacedLine_ = text_.line();
    if (cells == grid_.cols && (c == ' ' || c == '\n' || c == kEnd || isDigit(c))) return;
    if (cells <= grid_.cols && c != '\n') expected("S, D, X or . in row " + str(row + 1), c);
    if (cells < grid_.cols && followsSpacedRow) wrongLength(row - 1, grid_.cols + cells);
    wrongLength(row, cells);
  }

  int skipSpace() {
    int c = text_.peek();
    while (c == ' ' || c == '\n') c = text_.advance();
    return c;
  }

  static bool isDigit(int c) { return c >= '0' && c <= '9'; }

  // The cell that a character stands for in either case, or 0.
  static char cellSymbol(int c) {
    if (c >= 'a') c -= 'a' - 'A';
    return c == '.' || c == 'X' || c == 'S' || c == 'D' ? static_cast<char>(c) : '\0';
  }

  static std::string describe(int c) {
    if (c == kEnd) return "the end of the input";
    if (isDigit(c)) return "a number";
    if (c == kEllipsis) return "an ellipsis (U+2026) in place of three dots";
    return c <= 0xFF ? quote({static_cast<char>(c)}) : "U+" + str(c, 16, 4);
  }

  [[noreturn]] void wrongLength(int row, int cells) const {
    fail("row " + str(row + 1) + " has " + (cells > kCellsCounted ? "at least " : "") + str(cells) +
        (cells == 1 ? " cell" : " cells") + ", expected " + str(grid_.cols));
  }

  [[noreturn]] void expected(const std::string& what, int found) const {
    fail("expected " + what + ", found " + describe(found));
  }

  [[noreturn]] void fail(const std::string& cause, long long line = 0) const {
    throw std::runtime_error(
        "line " + str(line ? line : text_.line()) + " (case " + str(number_) + "): " + cause);
  }

  Decoder text_;
  Grid grid_{};
  long long number_ = 0, steps_ = 0, spacedLine_ = 0;
  std::uint32_t lanes_[256];
};

}  // namespace detail
}  // namespace tempter

#endif
