// Input for the reader and the decoder, in any encoding and in pieces of any size.
#ifndef TEMPTER_TESTS_SUPPORT_TRICKLE_HPP
#define TEMPTER_TESTS_SUPPORT_TRICKLE_HPP

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "cli/reader.hpp"
#include "puzzles.hpp"

namespace support {

// Hands out its bytes a few at a time, as a pipe may. One at a time defeats the fast path.
class Trickle : public tempter::detail::ByteSource {
 public:
  explicit Trickle(std::string bytes, std::size_t chunk = 1 << 20)
      : bytes_(std::move(bytes)), chunk_(chunk) {}

  std::size_t read(char* to, std::size_t most) override {
    if (hasEnded_) throw std::logic_error("read after the end, where a terminal would wait again");
    const std::size_t size = bytes_.copy(to, std::min(most, chunk_), sent_);
    sent_ += size;
    hasEnded_ = size == 0;
    return size;
  }

 private:
  std::string bytes_;
  std::size_t chunk_, sent_ = 0;
  bool hasEnded_ = false;
};

// The cases that the reader finds, in plain form, and then the error if there was one.
inline std::string readBack(const std::string& input, std::size_t chunk = 1 << 20) {
  Trickle source(input, chunk);
  tempter::detail::SkippedLines skipped;
  std::string result;
  try {
    for (tempter::detail::Reader reader(source, skipped); reader.next();) {
      result += text(rowsOf(reader.current().maze), reader.current().steps);
    }
  } catch (const std::runtime_error& error) {
    result += error.what();
  }
  return result;
}

// What the reader says it has skipped, in input that it accepts.
inline std::string skippedIn(const std::string& input, std::size_t chunk = 1 << 20) {
  Trickle source(input, chunk);
  tempter::detail::SkippedLines skipped;
  for (tempter::detail::Reader reader(source, skipped); reader.next();) continue;
  return skipped.report();
}

enum Encoding { kUtf8, kUtf8WithMark, kUtf16Little, kUtf16Big };
constexpr Encoding kEncodings[] = {kUtf8, kUtf8WithMark, kUtf16Little, kUtf16Big};

inline std::string encoded(const std::u16string& text, Encoding encoding) {
  std::string bytes;
  const auto put = [&](int byte) { bytes += static_cast<char>(byte); };
  for (const char16_t c : (encoding == kUtf8 ? u"" : u"\uFEFF") + text) {
    if (encoding >= kUtf16Little) {
      put(encoding == kUtf16Little ? c : c >> 8);
      put(encoding == kUtf16Little ? c >> 8 : c);
    } else if (c < 0x80) {
      put(c);
    } else {
      if (c >= 0x800) put(0xE0 | c >> 12);
      put(c >= 0x800 ? 0x80 | (c >> 6 & 0x3F) : 0xC0 | c >> 6);
      put(0x80 | (c & 0x3F));
    }
  }
  return bytes;
}

}  // namespace support

#endif
