// Characters to cases, or a std::runtime_error that says what is wrong and where. The grammar, with
// any white space between its parts (notes.hpp says what a note is):
//
//     input = { notes case } notes [ "0 0 0" anything ]
//     case  = N M T [ note ], then N rows
//     row   = M cells on one line, then white space, a digit or the end
#ifndef TEMPTER_CLI_READER_HPP
#define TEMPTER_CLI_READER_HPP

#include <algorithm>
#include <stdexcept>
#include <string>

#include "../tempter/maze.hpp"
#include "characters.hpp"
#include "decoder.hpp"
#include "fast_path.hpp"
#include "format.hpp"
#include "hidden_case.hpp"
#include "notes.hpp"
#include "skipped.hpp"

namespace tempter {
namespace detail {

// Any larger T is a NO all the same, so it is read as this. An odd one is read as one more, because
// --explain may give parity as the reason.
constexpr long long kHugeSteps = 100000000000000000;

// The reader cannot tell a mistyped T, such as 1.000, from a remark, such as the end of 5,2 walls.
constexpr char kStepsHint[] = "; T is one plain number, and a remark after it begins with //";

// An editor misreads such a file too. If it is only saved again, a misread case may become a note.
constexpr char kEncodingHint[] =
    "; is the file in two encodings, or in an unsupported one? Save the whole file as UTF-8, and "
    "retype any lines that look wrong";

struct Case {
  long long number;  // From 1.
  Maze maze;
  long long steps;
};

class Reader {
 public:
  Reader(ByteSource& source, SkippedLines& skipped) : text_(source), skipped_(skipped) {}

  // Reads a case. False at 0 0 0 or at the end of the input.
  bool next() {
    ++number_;
    if (fastPath_.read(text_, grid_, steps_)) return true;
    ++generalReads_;
    return readCase();
  }

  Case current() const { return {number_, mazeOf(grid_), steps_}; }

  // How often the fast path did not apply.
  long long generalReads() const { return generalReads_; }

 private:
  enum { kMostCellsCounted = 1000, kMostLookAhead = 1000 };  // So endless input is refused too.

  bool readCase() {
    if (number_ == 1) {
      skipTitles();
    } else {
      skipNotes();
      if (text_.peek() == kEnd) return false;
    }
    const long long firstLine = text_.line();
    const int rows = readSide("N"), cols = readSide("M");
    steps_ = readNumber("T");
    lineOfSteps_ = text_.line();
    if (rows == 0 && cols == 0 && steps_ == 0) return false;
    if (rows == 0 || cols == 0) {
      fail(std::string(rows ? "M" : "N") + " is 0, but only 0 0 0 ends the input", firstLine);
    }
    skipRemark();
    grid_ = allWalls(rows, cols);
    readRows();
    if (grid_.start == kUnplaced) fail("the maze has no S", firstLine);
    if (grid_.door == kUnplaced) fail("the maze has no D", firstLine);
    return true;
  }

  // Stops at a case's first digit, or at the end.
  void skipNotes() {
    for (;; watch_.skip()) {
      skipNote(readLine(), true);
      if (text_.peek() != '\n') return;
    }
  }

  // The same above the first case. If that is typed in full-width characters, each of its lines
  // passes for a title; it gives itself away by three numbers and then its S or D.
  void skipTitles() {
    long long fullWidthNumbers = 0, fullWidthLine = 0;
    int fullWidth = 0;
    for (;; watch_.skip()) {
      const Line line = readLine();
      if (line.firstFullWidth() && line.numbers() > 0) {
        fullWidthNumbers += line.numbers();
        fullWidthLine = text_.line();
        fullWidth = line.firstFullWidth();
      }
      if (fullWidthNumbers >= 3 && (line.isLikeACase() || line.isPlainRow())) {
        fail(expected("N", fullWidth), fullWidthLine);
      }
      skipNote(line, false);
      if (text_.peek() != '\n') return;
    }
  }

  Line readLine() {
    const Line line(text_, watch_);
    if (watch_.hidesCase()) fail("the line seems to hold a case that cannot be read");
    return line;
  }

  // Passes a line where a case could begin, or fails if it is neither blank, a note nor a title.
  void skipNote(const Line& line, bool isAfterFirstCase) {
    if (line.isBlank()) return;
    const std::string fault = line.fault(isAfterFirstCase);
    if (!fault.empty() && (isAfterFirstCase || !line.isTitle())) {
      // With NULs, the fault would mislead.
      fail(line.hasNul() ? expected("N", 0) : fault);
    }
    skipped_.add(text_.line());
  }

  // Passes a note after N M T, if there is one.
  void skipRemark() {
    int c = text_.peek();
    if (isLetter(c)) return;  // It touches T, as in 1e3 or 1O, so T itself may be mistyped.
    const bool touchesSteps = c != ' ';
    while (c == ' ') c = text_.advance();
    if (c == '\n' || c == kEnd || c == kEllipsis || cellSymbol(c) || isDigit(c)) return;
    const Line remark = readLine();
    if (touchesSteps && remark.beginsWithSignAndDigit()) {
      fail("T runs on into " + describe(c) + " and a digit" + kStepsHint);
    }
    if (remark.beginsWithNumber()) badCell(0, c);
    skipped_.add(text_.line());
  }

  int readSide(const char* name) {
    const long long side = readNumber(name);
    if (side > kMaxSide) fail(name + (" is above the limit of " + str(kMaxSide)));
    return static_cast<int>(side);
  }

  long long readNumber(const char* name) {
    int c = skipSpace();
    if (c == '-' && isDigit(text_.advance())) fail(name + std::string(" is negative"));
    if (!isDigit(c)) fail(expected(name, c));
    long long value = 0;
    for (; isDigit(c); c = text_.advance()) {
      const int digit = c - '0';  // The last one decides the parity.
      value = std::min(value * 10 + digit, kHugeSteps + digit % 2);
    }
    return value;
  }

  void readRows() {
    latestEllipsisRow_ = -1;
    bool isSpaced = false;  // The latest row has spaces between its cells.
    for (int row = 0; row < grid_.rows; ++row) {
      const long long previousLine = text_.line();
      skipSpace();
      isSpaced = readRow(row, isSpaced && text_.line() == previousLine);
    }
    // Cells to spare after a spaced last row are its own, so the case gets no answer.
    if (isSpaced) {
      const Line rest = readLine();
      if (rest.hasEllipsis()) latestEllipsisRow_ = grid_.rows - 1;
      if (rest.isRow()) wrongLength(grid_.rows - 1, grid_.cols + rest.cells());
      skipNote(rest, true);
    }
  }

  // Reads M cells, passing any spaces between them, and says whether there were such spaces.
  // `followsSpacedRow` means that a row with them comes before it on the same line.
  bool readRow(int row, bool followsSpacedRow) {
    int c = text_.peek(), cells = 0;
    bool isSpaced = false;
    for (; cells < kMostCellsCounted; c = text_.advance()) {
      if (const char symbol = cellSymbol(c)) {
        place({row, cells++}, symbol);
      } else if (c == kEllipsis) {  // Blogs print three dots as one character.
        latestEllipsisRow_ = row;
        for (int dot = 0; dot < 3; ++dot) place({row, cells++}, '.');
      } else if (c == ' ' && cells < grid_.cols) {
        isSpaced = true;
      } else {
        break;
      }
    }
    if (cells == grid_.cols && (c == ' ' || c == '\n' || c == kEnd || isDigit(c))) return isSpaced;
    if (cells <= grid_.cols && c != '\n') badCell(row, c);
    // "S D ." with M = 2 is one long row, rather than a whole row and a short one.
    if (cells < grid_.cols && followsSpacedRow) wrongLength(row - 1, grid_.cols + cells);
    wrongLength(row, cells);
  }

  // Cells beyond the row's end are only counted.
  void place(Cell cell, char symbol) {
    if (cell.col < grid_.cols && !placeSymbol(grid_, cell, symbol)) {
      fail(std::string("a second ") + symbol);
    }
  }

  int skipSpace() {
    int c = text_.peek();
    while (c == ' ' || c == '\n') c = text_.advance();
    return c;
  }

  [[noreturn]] void wrongLength(int row, long long cells) {
    fail("row " + str(row + 1) + " has " + (cells >= kMostCellsCounted ? "at least " : "") +
         counted(cells, "cell") + ", expected " + str(grid_.cols) +
         (latestEllipsisRow_ >= row ? "; its ellipsis (U+2026) counts as three dots" : ""));
  }

  // Beside T, the cell may be the rest of T (1e3) or of a remark that begins like a row ("should").
  [[noreturn]] void badCell(int row, int found) {
    const bool isBesideSteps = found != kEnd && text_.line() == lineOfSteps_;
    fail(expected("S, D, X or . in row " + str(row + 1), found) +
         (isBesideSteps ? kStepsHint : ""));
  }

  [[noreturn]] void fail(const std::string& cause) { fail(cause, text_.line()); }
  [[noreturn]] void fail(const std::string& cause, long long line) {
    // A part in another encoding may begin right here, if the part before it had no last line end.
    for (int ahead = 0; ahead < kMostLookAhead && text_.peek() != kEnd; ++ahead) {
      if (!watch_.mayBeMisread() || watch_.doubtsEncoding()) break;
      watch_.skip();
    }
    throw std::runtime_error("line " + str(line) + " (case " + str(number_) + "): " + cause +
                             (watch_.doubtsEncoding() ? kEncodingHint : ""));
  }

  Decoder text_;
  EncodingWatch watch_{text_};
  SkippedLines& skipped_;
  FastPath fastPath_;
  Grid grid_{};
  int latestEllipsisRow_ = -1;
  long long number_ = 0, steps_ = 0, lineOfSteps_ = 0, generalReads_ = 0;
};

}  // namespace detail
}  // namespace tempter

#endif
