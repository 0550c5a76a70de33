// Numbers and bytes as text for messages.
#ifndef TEMPTER_DETAIL_FORMAT_HPP
#define TEMPTER_DETAIL_FORMAT_HPP

#include <string>

namespace tempter {
namespace detail {

// For numbers >= 0; some MinGW libraries have no std::to_string.
inline std::string str(long long number, int base = 10, int digits = 1) {
  const bool hasMore = number >= base || digits > 1;
  return (hasMore ? str(number / base, base, digits - 1) : "") + "0123456789ABCDEF"[number % base];
}

// In quotes, with unprintable bytes escaped.
inline std::string quote(const std::string& bytes) {
  std::string text;
  for (const char c : bytes)
    text += c >= ' ' && c <= '~' ? std::string{c} : "\\x" + str(c & 0xFF, 16, 2);
  return "'" + text + "'";
}

}  // namespace detail
}  // namespace tempter

#endif
