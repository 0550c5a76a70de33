// Finds a case in bytes that were read in the wrong encoding, so that the reader can refuse it.
// Read as UTF-16, a case in ASCII becomes other characters, which would pass for a note:
//
//     bytes        "1 "     "2 "     "3\n"    "SD"
//     characters   U+2031   U+2032   U+0A33   U+4453
//
// The bytes must spell three numbers, of which the first two are not 0. Then they must spell an S
// and a D among nothing but cells and numbers, either at once or at the start of a later line.
//
// A case spells this, even if it has a remark after T. A real note passes only a part of the rule:
//
// - Many Cyrillic, Arabic and Indian letters have a digit as one byte. But few have the byte of S,
//   and a real space restarts the search. So a single word would have to spell the whole case.
// - Chinese and Japanese have no spaces, but the digit in their punctuation and kana is 0. Their
//   other characters seldom spell three numbers, and an S and a D would still have to follow.
#ifndef TEMPTER_CLI_HIDDEN_CASE_HPP
#define TEMPTER_CLI_HIDDEN_CASE_HPP

#include <cstddef>

#include "characters.hpp"
#include "decoder.hpp"

namespace tempter {
namespace detail {

class HiddenCase {
 public:
  bool isFound() const { return hasStart_ && hasDoor_; }

  void restart() {
    if (!isFound()) *this = HiddenCase();
  }

  void add(int byte) {
    if (byte == 0 || isFound()) return;
    if (numbers_ < 3) {
      addToNumbers(byte);
    } else {
      addToMaze(byte);
    }
  }

 private:
  void addToNumbers(int byte) {
    if (!isDigit(byte)) {
      isInNumber_ = false;
      if (!isFiller(byte)) numbers_ = 0;
    } else if (!isInNumber_ && (byte != '0' || numbers_ == 2)) {
      isInNumber_ = true;
      ++numbers_;
    }
  }

  void addToMaze(int byte) {
    if (byte == '\n' || byte == '\r') isInRemark_ = false;
    if (isInRemark_ || isDigit(byte) || isFiller(byte)) return;
    const char symbol = cellSymbol(byte);
    isInRemark_ = !symbol;
    hasStart_ = symbol && (hasStart_ || symbol == 'S');
    hasDoor_ = symbol && (hasDoor_ || symbol == 'D');
  }

  // Any byte of a space or of an ellipsis. In UTF-16, U+2026 has an &, and U+202F has a /.
  static bool isFiller(int byte) {
    return byte <= ' ' || byte >= 0x80 || byte == '&' || byte == '/';
  }

  int numbers_ = 0;
  bool isInNumber_ = false, isInRemark_ = false, hasStart_ = false, hasDoor_ = false;
};

// Watches the text that the reader skips, and gives HiddenCase the bytes that may be misread.
class EncodingWatch {
 public:
  explicit EncodingWatch(Decoder& text) : text_(text) {}

  // Like Decoder::advance(), for a character that is not part of a case.
  int skip() {
    if (isAtSignOfUtf16()) hasSeenSign_ = true;
    if (hasSeenSign_ || text_.isUtf16()) searchForHiddenCase();
    return text_.advance();
  }

  // Whether the peeked character could be part of a case in another encoding. In a UTF-16 file,
  // such a case becomes characters beyond ASCII, and perhaps one odd last byte.
  bool mayBeMisread() const {
    return hasSeenSign_ || (text_.isUtf16() && (text_.exact() >= 0x80 || text_.byteCount() == 1));
  }

  bool hidesCase() const { return hiddenCase_.isFound(); }
  bool doubtsEncoding() const { return hidesCase() || hasSeenSign_ || isAtSignOfUtf16(); }

 private:
  // Misread UTF-16 and UTF-32 show themselves by a NUL, or by the bytes of a byte order mark.
  bool isAtSignOfUtf16() const {
    const int c = text_.exact();
    return c == 0 || c == kRawByte + 0xFFFE || c == kRawByte + 0xFEFF;
  }

  void searchForHiddenCase() {
    if (mayBeMisread() && text_.exact() != 0) {
      for (std::size_t i = 0; i < text_.byteCount(); ++i) hiddenCase_.add(text_.byte(i));
    } else if (text_.exact() == 0 || text_.exact() > ' ') {
      hiddenCase_.add(' ');  // A misread wide space becomes a NUL or a '0', so the search goes on.
    } else {
      hiddenCase_.restart();
    }
  }

  Decoder& text_;
  HiddenCase hiddenCase_;
  bool hasSeenSign_ = false;
};

}  // namespace detail
}  // namespace tempter

#endif
