// The output of the program that --check judges, an answer at a time.
#ifndef TEMPTER_CLI_ANSWERS_HPP
#define TEMPTER_CLI_ANSWERS_HPP

#include <algorithm>
#include <initializer_list>
#include <string>

#include "decoder.hpp"
#include "format.hpp"

namespace tempter {
namespace detail {

class Answers {
 public:
  enum Kind { kNo, kYes, kNeither, kNoneLeft };
  static bool isAnswer(Kind kind) { return kind == kNo || kind == kYes; }

  explicit Answers(ByteSource& source) : text_(source) {
    text_.peek();
    if (text_.exact() == kByteOrderMark) text_.advance();
  }

  Kind next() {
    while (text_.exact() != kEnd) {
      const bool isPadded = readLine();
      if ((isPadded || size_ == 0) && firstUntidyLine_ == 0) firstUntidyLine_ = line_;
      if (holds({'N', 'O'})) return kNo;
      if (holds({'Y', 'E', 'S'})) return kYes;
      if (size_ > 0) return kNeither;
    }
    return kNoneLeft;
  }

  long long line() const { return line_; }
  long long firstUntidyLine() const { return firstUntidyLine_; }  // 0 if there is none.

  // tests/try.cmake matches "Line N of", and the quotes round the line.
  std::string whyNeither() const {
    std::string text = "Line " + str(line_) + " of your output is neither YES nor NO: '";
    for (int i = 0; i < std::min(size_, int{kMostQuoted}); ++i) text += escape(kept_[i]);
    return text + (size_ > kMostQuoted ? "'...\n" : "'\n");
  }

 private:
  enum { kMostQuoted = 40 };

  // Keeps the start of a line, trimmed. True if it had white space besides its LF or CRLF.
  bool readLine() {
    ++line_;
    size_ = 0;
    int stored = 0, spaces = 0, last = 0;
    for (; text_.exact() != '\n' && text_.exact() != kEnd && size_ <= kMostQuoted;
         text_.advance()) {
      last = text_.exact();
      const bool isVisible = last != '\r' && !isSpace(last);
      if (stored <= kMostQuoted && (isVisible || stored > 0)) kept_[stored++] = last;
      if (isVisible) size_ = stored;
      if (!isVisible && spaces < 2) ++spaces;
    }
    if (text_.exact() == '\n') text_.advance();
    return spaces > (last == '\r' ? 1 : 0);
  }

  bool holds(std::initializer_list<int> word) const {
    return size_ == static_cast<int>(word.size()) && std::equal(word.begin(), word.end(), kept_);
  }

  Decoder text_;
  int kept_[kMostQuoted + 1] = {}, size_ = 0;
  long long line_ = 0, firstUntidyLine_ = 0;
};

}  // namespace detail
}  // namespace tempter

#endif
