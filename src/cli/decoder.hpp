// Bytes to characters: UTF-8 or UTF-16, any line end, any kind of space. It holds one fixed buffer
// and waits for no byte that it does not need.
#ifndef TEMPTER_CLI_DECODER_HPP
#define TEMPTER_CLI_DECODER_HPP

#include <cstddef>
#include <cstring>
#include <vector>

#include "characters.hpp"

namespace tempter {
namespace detail {

class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  // Stores from 1 to `most` bytes and returns their number, or returns 0 at the end.
  virtual std::size_t read(char* to, std::size_t most) = 0;
};

class Decoder {
 public:
  explicit Decoder(ByteSource& source) : source_(source) {
    isBigEndian_ = byte(0) == 0xFE && byte(1) == 0xFF;
    isUtf16_ = isBigEndian_ || (byte(0) == 0xFF && byte(1) == 0xFE);
  }

  // The current character: ' ' for any space or Ctrl-Z, '\n' for CR or LF, kEnd at the end.
  int peek() {
    const int atHand = *buffered() & 0xFF;  // Plain ASCII needs no decoding.
    current_ = atHand > 0 && atHand < 0x80 ? Spelling{atHand, 1} : decode();
    const int c = current_.character;
    if (c == '\n' || c == '\r') return '\n';
    if (isSpace(c) || c == kCtrlZ) return ' ';
    if (c != kEnd) line_ = lineEnds_ + 1;
    return c;
  }

  // The character that was peeked, as it was written, and the bytes that spell it.
  int exact() const { return current_.character; }
  std::size_t byteCount() const { return current_.size; }
  int byte(std::size_t ahead) {
    return next_ + ahead < end_ || refill(ahead) ? buffer_[next_ + ahead] & 0xFF : kEnd;
  }
  bool isUtf16() const { return isUtf16_; }

  // Passes the character that was peeked, and peeks at the next.
  int advance() {
    if (exact() == '\r' || (exact() == '\n' && !isAfterCr_)) ++lineEnds_;
    isAfterCr_ = exact() == '\r';
    next_ += current_.size;
    return peek();
  }

  // The line of the latest visible character, so that no fault is blamed on a line after the last.
  long long line() const { return line_; }

  // For the fast path: the bytes at hand (none of UTF-16), then a 0 and padding that may be read.
  const char* buffered() const { return &buffer_[isUtf16_ ? end_ : next_]; }
  void await(const char* at) {  // Gets more bytes if `at` is that 0, and moves none.
    if (*at == 0 && at == &buffer_[end_] && !isUtf16_ && end_ < kChunk) append();
  }
  void skipBuffered(const char* to, int lineEnds) {
    next_ = static_cast<std::size_t>(to - buffer_.data());
    lineEnds_ += lineEnds;
  }

 private:
  enum { kChunk = 1 << 16, kPadding = 32 };

  Spelling decode() {
    if (isUtf16_) return decodeUtf16();
    const Spelling utf8 = decodeUtf8([this](std::size_t ahead) { return byte(ahead); });
    return utf8.character < kRawByte ? utf8 : decodeLegacy(byte(0));
  }

  // Latin-1 and GBK spell a case in ASCII, apart from these few characters.
  Spelling decodeLegacy(int first) {
    if (first == 0xA0) return {kNoBreakSpace, 1};
    if (first < 0xA1 || byte(1) < 0xA1) return {kRawByte + first, 1};
    if (first == 0xA3) return {kFullWidthOffset + byte(1) - 0x80, 2};
    const int pair = first << 8 | byte(1);
    // GBK's wide space. As a typographic one, it may stand among the dots of a title.
    if (pair == 0xA1A1) return {kEmSpace, 2};
    if (pair == 0xA1A3) return {kIdeographicStop, 2};
    return {pair == 0xA1AD ? kEllipsis : kRawByte + pair, 2};
  }

  Spelling decodeUtf16() {
    const int first = unit(0);
    if (first == kEnd) return {byte(0), 1};  // The end, or an odd last byte such as Ctrl-Z.
    const bool isSurrogatePair = (first & 0xFC00) == 0xD800 && (unit(2) & 0xFC00) == 0xDC00;
    if (!isSurrogatePair) return {first, 2};
    return {0x10000 + ((first & 0x3FF) << 10 | (unit(2) & 0x3FF)), 4};
  }

  int unit(std::size_t ahead) {
    const int first = byte(ahead), second = byte(ahead + 1);
    if (second == kEnd) return kEnd;
    return isBigEndian_ ? first << 8 | second : second << 8 | first;
  }

  // Drops what has been read, and waits until the byte `ahead` is there. False if it never comes.
  bool refill(std::size_t ahead) {
    end_ -= next_;
    std::memmove(buffer_.data(), &buffer_[next_], end_ + 1);
    next_ = 0;
    while (end_ <= ahead) {
      if (!append()) return false;
    }
    return true;
  }

  bool append() {
    if (hasEnded_) return false;  // A terminal would wait again.
    const std::size_t size = source_.read(&buffer_[end_], kChunk - end_);
    end_ += size;
    buffer_[end_] = 0;
    hasEnded_ = size == 0;
    return !hasEnded_;
  }

  ByteSource& source_;
  std::vector<char> buffer_ = std::vector<char>(kChunk + kPadding);
  std::size_t next_ = 0, end_ = 0;
  Spelling current_{0, 0};
  long long lineEnds_ = 0, line_ = 1;
  bool isUtf16_ = false, isBigEndian_ = false, isAfterCr_ = false, hasEnded_ = false;
};

}  // namespace detail
}  // namespace tempter

#endif
