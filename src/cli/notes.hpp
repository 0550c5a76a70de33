// Tells a note, such as "Case 2:" or "// YES", from a damaged case that must not be skipped.
//
// A note runs to the end of its line, and the reader reports each one. It may stand:
//
//     where a case could begin    if it does not begin with a number, holds fewer than three
//                                 numbers, is no maze row and, after the first case, has no dot
//     above the first case        also if it is a title: it has no ASCII digit, and is neither a
//                                 plain maze row nor part of a case in full-width characters
//     after N M T, on their line  if it does not begin with a cell or a number, and T does not run
//                                 on into a letter (1e3) or into one sign and a digit (1,000, 6*2)
//
// A line is never a note if its bytes spell a case in another encoding; see hidden_case.hpp.
#ifndef TEMPTER_CLI_NOTES_HPP
#define TEMPTER_CLI_NOTES_HPP

#include <string>

#include "characters.hpp"
#include "decoder.hpp"
#include "format.hpp"
#include "hidden_case.hpp"

namespace tempter {
namespace detail {

// What a line holds, however long it is. A full-width character counts as its ASCII twin.
class Line {
 public:
  // Reads the rest of the line, or stops in front of a case that begins on it.
  Line(Decoder& text, EncodingWatch& watch) {
    for (int c = text.peek(); c != '\n' && c != kEnd; c = watch.skip()) {
      if (isBlank() && isDigit(c)) break;
      // Unicode's General Punctuation, as far as its last space that the reader takes.
      if (text.exact() >= 0x2000 && text.exact() <= 0x202F) hasTypography_ = true;
      add(c);
    }
  }

  bool isBlank() const { return visible_ == 0; }
  bool beginsWithNumber() const { return beginsWithDigit_ || leadingSign_ == '-'; }
  bool beginsWithSignAndDigit() const { return joinsDigits(leadingSign_); }
  bool hasEllipsis() const { return hasEllipsis_; }
  bool hasNul() const { return hasNul_; }
  bool isRow() const { return cells_ > 0 && numbers_ == 0 && !hasWords_; }
  long long cells() const { return cells_; }
  long long numbers() const { return numbers_; }
  int firstFullWidth() const { return firstFullWidth_; }  // 0 if there is none.

  // Why this is no note where a case could begin. Empty if it is one.
  std::string fault(bool isAfterFirstCase) const {
    if (beginsWithNumber() && first_ == '-') return "N is negative";
    if (beginsWithNumber()) return expected("N", first_);
    if (numbers_ >= 3) {
      return "the line has text before three numbers; if they are N M T, start a new line with "
             "them, and if not, delete the line";
    }
    if (isRow()) return "expected N, found a maze row";
    if (isAfterFirstCase && hasDot_) return "expected N, found a mistyped row or a note with a dot";
    return "";
  }

  bool isTitle() const { return !hasAsciiDigit_ && !isPlainRow(); }
  bool isPlainRow() const { return isRow() && !hasTypography_ && !firstFullWidth_; }

  // Every case has such a line: an S or a D, among nothing but cells and numbers.
  bool isLikeACase() const { return hasStartOrDoor_ && !hasWords_; }

 private:
  void add(int c) {
    if (isBlank() && c != ' ') first_ = c;
    if (c == 0) hasNul_ = true;
    if (isDigit(c)) hasAsciiDigit_ = true;
    if (isFullWidth(c) && !firstFullWidth_) firstFullWidth_ = c;
    // The ideographic stop may be a row's dot, but it also ends sentences: it counts as a wall.
    if (isFullWidth(c)) c = c == kIdeographicStop ? 'X' : c - kFullWidthOffset;

    if (isDigit(c)) {
      addDigit();
    } else if (c == kEllipsis) {
      cells_ += 3;
      hasDot_ = hasEllipsis_ = true;
    } else if (const char symbol = cellSymbol(c)) {
      ++cells_;
      if (symbol == '.') hasDot_ = true;
      if (symbol == 'S' || symbol == 'D') hasStartOrDoor_ = true;
    } else if (c != ' ') {
      hasWords_ = true;
    }
    if (c != ' ') ++visible_;
    previous_ = c;
  }

  void addDigit() {
    if (isBlank()) beginsWithDigit_ = true;
    if (visible_ == 1) leadingSign_ = previous_;
    if (!isDigit(previous_)) ++numbers_;
  }

  int first_ = kEnd, previous_ = ' ', firstFullWidth_ = 0;
  int leadingSign_ = 0;  // What precedes a digit that is the second visible character: the - of -7.
  long long visible_ = 0, numbers_ = 0, cells_ = 0;
  bool beginsWithDigit_ = false, hasAsciiDigit_ = false, hasDot_ = false, hasStartOrDoor_ = false;
  bool hasEllipsis_ = false, hasNul_ = false;
  bool hasWords_ = false;       // Anything but cells, numbers and spaces.
  bool hasTypography_ = false;  // An ellipsis or one of Unicode's rarer spaces.
};

}  // namespace detail
}  // namespace tempter

#endif
