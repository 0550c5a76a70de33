// What the characters of an input mean, and how UTF-8 spells them.
#ifndef TEMPTER_CLI_CHARACTERS_HPP
#define TEMPTER_CLI_CHARACTERS_HPP

#include <cstddef>
#include <string>

#include "../tempter/detail/grid.hpp"

namespace tempter {
namespace detail {

// A character is a Unicode code point, or kEnd, or kRawByte plus bytes that spell nothing known:
// one, or a pair of GBK with its first byte on top.
constexpr int kEnd = -1;
constexpr int kRawByte = 0x110000;

constexpr int kCtrlZ = 0x1A;  // cmd.exe's copy ends a file with it, but cases may be added later.
constexpr int kNoBreakSpace = 0xA0;
constexpr int kEmSpace = 0x2003;
constexpr int kEllipsis = 0x2026;
constexpr int kIdeographicSpace = 0x3000;
constexpr int kIdeographicStop = 0x3002;
constexpr int kByteOrderMark = 0xFEFF;
constexpr int kFullWidthOffset = 0xFEE0;  // From a visible ASCII character to its full-width twin.

inline bool isDigit(int c) { return c >= '0' && c <= '9'; }
inline bool isLetter(int c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

// A sign of arithmetic or of digit grouping, as in 6*2 or 1,000.
inline bool joinsDigits(int c) {
  // The last four are the typeset signs for times, divided by and minus, and the curly apostrophe.
  static const std::u32string signs = U"+-*/%^,.'_\u00D7\u00F7\u2212\u2019";
  return signs.find(static_cast<char32_t>(c)) != std::u32string::npos;
}

inline bool isFullWidth(int c) {
  return (c >= kFullWidthOffset + '!' && c <= kFullWidthOffset + '~') || c == kIdeographicStop;
}

// Every space but a line end.
inline bool isSpace(int c) {
  if (c < kNoBreakSpace) return c == ' ' || c == '\t' || c == '\v' || c == '\f';
  return c == kNoBreakSpace || (c >= 0x2000 && c <= 0x200B) || c == 0x202F ||
         c == kIdeographicSpace || c == kByteOrderMark;
}

// The cell that a character stands for, in upper or lower case; 0 if none.
inline char cellSymbol(int c) {
  if (c >= 'a') c -= 'a' - 'A';
  return isCellSymbol(c) ? static_cast<char>(c) : '\0';
}

// A character, and the number of bytes that spell it.
struct Spelling {
  int character;
  std::size_t size;
};

// Decodes the UTF-8 that starts at byteAt(0), and asks for no byte that it does not need.
template <class ByteAt>
Spelling decodeUtf8(ByteAt byteAt) {
  const int first = byteAt(0);
  if (first < 0x80) return {first, 1};
  const Spelling invalid{kRawByte + first, 1};
  if (first < 0xC2 || first > 0xF4) return invalid;

  // 110xxxxx, 1110xxxx or 11110xxx is followed by one, two or three of 10xxxxxx.
  const std::size_t size = 2U + (first >= 0xE0) + (first >= 0xF0);
  int c = first & (0x7F >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if ((byteAt(i) & 0xC0) != 0x80) return invalid;
    c = c << 6 | (byteAt(i) & 0x3F);
  }
  const bool isOverlong = (size == 3 && c < 0x800) || (size == 4 && c < 0x10000);
  const bool isSurrogate = c >= 0xD800 && c <= 0xDFFF;
  return isOverlong || isSurrogate || c >= kRawByte ? invalid : Spelling{c, size};
}

}  // namespace detail
}  // namespace tempter

#endif
