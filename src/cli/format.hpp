// Characters and names as text for messages.
#ifndef TEMPTER_CLI_FORMAT_HPP
#define TEMPTER_CLI_FORMAT_HPP

#include <cstddef>
#include <string>

#include "../tempter/maze.hpp"
#include "characters.hpp"

namespace tempter {
namespace detail {

inline std::string hex(int number, int leastDigits) {
  const bool hasMore = number >= 16 || leastDigits > 1;
  return (hasMore ? hex(number / 16, leastDigits - 1) : "") + "0123456789ABCDEF"[number % 16];
}

// "1 cell", "2 cells".
inline std::string counted(long long number, const std::string& noun) {
  return str(number) + ' ' + noun + (number == 1 ? "" : "s");
}

inline bool isBeyondAscii(int c) { return c >= 0x80 && c < kRawByte; }

// A character in visible ASCII.
inline std::string escape(int c) {
  if (c >= ' ' && c <= '~') return {static_cast<char>(c)};
  if (c > kRawByte + 0xFF)
    return escape(kRawByte + (c >> 8 & 0xFF)) + escape(kRawByte + (c & 0xFF));
  return isBeyondAscii(c) ? "<U+" + hex(c, 4) + '>' : "\\x" + hex(c & 0xFF, 2);
}

// A file name or an argument, in quotes. Control characters and broken UTF-8 are escaped.
inline std::string quote(const std::string& name) {
  std::string text;
  for (std::size_t at = 0; at < name.size();) {
    const Spelling next = decodeUtf8([&](std::size_t ahead) { return name[at + ahead] & 0xFF; });
    const bool isReadable = isBeyondAscii(next.character) && next.character > kNoBreakSpace;
    text += isReadable ? name.substr(at, next.size) : escape(next.character);
    at += next.size;
  }
  return "'" + text + "'";
}

// A character that was found where another was expected.
inline std::string describe(int c) {
  if (c == kEnd) return "the end of the input";
  if (isDigit(c)) return "a number";
  if (isFullWidth(c)) return "a full-width character (U+" + hex(c, 4) + ')';
  return isBeyondAscii(c) ? "U+" + hex(c, 4) : "'" + escape(c) + "'";
}

inline std::string expected(const std::string& what, int found) {
  return "expected " + what + ", found " + describe(found);
}

}  // namespace detail
}  // namespace tempter

#endif
