// Bytes to characters: UTF-8 or UTF-16, any line end, any kind of space. It holds one fixed buffer
// and waits for no byte that it does not need.
#ifndef TEMPTER_DETAIL_DECODER_HPP
#define TEMPTER_DETAIL_DECODER_HPP

#include <cstring>
#include <istream>
#include <stdexcept>
#include <vector>

namespace tempter {
namespace detail {

constexpr int kEnd = -1;
constexpr int kEllipsis = 0x2026;

class Decoder {
public:
  explicit Decoder(std::istream& in) : in_(in) {
    bigEndian_ = byte(0) == 0xFE && byte(1) == 0xFF;
    utf16_ = bigEndian_ || (byte(0) == 0xFF && byte(1) == 0xFE);
  }

  // The current character: ' ' for any space, '\n' for any line end, kEnd at the end or Ctrl-Z.
  int peek() {
    const int c = code_ = utf16_ ? decodeUtf16() : decodeUtf8();
    if (c == '\t' || c == '\v' || c == '\f' || c == 0xA0 || c == 0x3000 || c == 0xFEFF) return ' ';
    return c == '\r' ? '\n' : c == 0x1A ? kEnd : c;
  }

  // Passes the character that was peeked, and peeks at the next.
  int advance() {
    if (code_ == '\r' || (code_ == '\n' && !afterCr_)) ++line_;
    afterCr_ = code_ == '\r';
    next_ += width_;
    return peek();
  }

  long long line() const { return line_; }

  // For the fast path: the undecoded bytes at hand, then a 0 and padding that is safe to read.
  const char* plain() const { return &buffer_[utf16_ ? end_ : next_]; }
  void skipPlain(const char* to, int lines) {
    next_ = static_cast<std::size_t>(to - buffer_.data());
    line_ += lines;
  }

private:
  enum { kChunk = 1 << 16, kPadding = 32 };

  // Any other byte is read as Latin-1: 0xA0 is a space, and the rest are a title or an error.
  int decodeUtf8() {
    width_ = 1;
    if (byte(0) < 0x80) return byte(0);
    if (matches("\xC2\xA0") || matches("\xE3\x80\x80") || matches("\xEF\xBB\xBF")) return ' ';
    return matches("\xE2\x80\xA6") ? kEllipsis : byte(0);
  }

  bool matches(const char* bytes) {
    std::size_t size = 0;
    for (; bytes[size]; ++size) {
      if (byte(size) != (bytes[size] & 0xFF)) return false;
    }
    width_ = size;
    return true;
  }

  int decodeUtf16() {
    const int first = byte(0), second = byte(1);
    width_ = second == kEnd ? 1 : 2;
    return second == kEnd ? first : bigEndian_ ? first << 8 | second : second << 8 | first;
  }

  int byte(std::size_t ahead) {
    while (next_ + ahead >= end_) {
      if (!refill()) return kEnd;
    }
    return buffer_[next_ + ahead] & 0xFF;
  }

  // Takes whatever has arrived, or else waits for one byte.
  bool refill() {
    char* const data = buffer_.data();
    end_ -= next_;
    std::memmove(data, data + next_, end_);
    next_ = 0;
    std::streamsize got = in_.readsome(data + end_, kChunk);
    if (got == 0) got = in_.read(data + end_, 1).gcount();
    if (in_.bad()) throw std::runtime_error("cannot read the input");
    end_ += static_cast<std::size_t>(got);
    data[end_] = 0;
    return got > 0;
  }

  std::istream& in_;
  std::vector<char> buffer_ = std::vector<char>(kChunk + kPadding);
  std::size_t next_ = 0, end_ = 0, width_ = 0;
  int code_ = 0;
  long long line_ = 1;
  bool utf16_, bigEndian_, afterCr_ = false;
};

}  // namespace detail
}  // namespace tempter

#endif
