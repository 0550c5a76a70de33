// --check: compares another program's output with the right answers, in constant memory, and shows
// the smallest case that it gets wrong.
#ifndef TEMPTER_CLI_CHECK_HPP
#define TEMPTER_CLI_CHECK_HPP

#include <algorithm>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <utility>

#include "../tempter/solver.hpp"
#include "decoder.hpp"
#include "explain.hpp"
#include "format.hpp"
#include "input.hpp"
#include "options.hpp"
#include "output.hpp"
#include "reader.hpp"

namespace tempter {
namespace detail {

// The other program's output, an answer at a time.
class Answers {
 public:
  enum Kind { kNo, kYes, kNeither, kNoneLeft };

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

  long long firstUntidyLine() const { return firstUntidyLine_; }  // 0 if there is none.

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

// The case as plain input, then as --explain shows it.
inline std::string showCase(const Case& task) {
  const Maze& maze = task.maze;
  std::string text =
      '\n' + str(maze.rows()) + ' ' + str(maze.cols()) + ' ' + str(task.steps) + '\n';
  for (int row = 0; row < maze.rows(); ++row) {
    for (int col = 0; col < maze.cols(); ++col) text += maze.at(row, col);
    text += '\n';
  }
  return text + '\n' + explain(task);
}

// Counts the wrong answers, and keeps the smallest: fewest cells, then lowest T, then first.
class Score {
 public:
  void add(const Case& task, bool saysYes) {
    ++answers_;
    if (saysYes == Solver(task.maze).canEscape(task.steps)) return;
    if (++wrong_ > 1 && sizeOf(task) >= sizeOf(smallest_)) return;
    smallest_ = task;
    saidYes_ = saysYes;
  }

  std::string report() const {
    if (wrong_ == 0) return "";
    return str(wrong_) + " of " + counted(answers_, "answer") + (wrong_ == 1 ? " is" : " are") +
           " wrong. The smallest is case " + str(smallest_.number) + ", where you print " +
           (saidYes_ ? "YES:\n" : "NO:\n") + showCase(smallest_) +
           "\nIf your program gets it right alone (add 0 0 0), it keeps state from an earlier "
           "case.\n";
  }

 private:
  static std::pair<int, long long> sizeOf(const Case& task) {
    return {task.maze.rows() * task.maze.cols(), task.steps};
  }

  long long answers_ = 0, wrong_ = 0;
  Case smallest_{0, mazeOf(Grid{}), 0};
  bool saidYes_ = false;
};

inline std::string stopsEarly(const Case& task) {
  return "Your output stops early: case " + str(task.number) + " has no answer. A crash or a " +
         "time-out may have lost\nbuffered answers, so the fault may lie in a later case.\n" +
         showCase(task);
}

// Prints the verdict. True if the output is right in every way.
inline bool check(Reader& reader, Answers& answers, Output& output) {
  Score score;
  long long cases = 0;
  std::string flaw;  // Something that ends the comparison.
  try {
    for (; reader.next(); ++cases) {
      if (!flaw.empty()) continue;  // Bad input is an error even then.
      const Answers::Kind kind = answers.next();
      if (kind == Answers::kNoneLeft) flaw = stopsEarly(reader.current());
      if (kind == Answers::kNeither) flaw = answers.whyNeither();
      if (flaw.empty()) score.add(reader.current(), kind == Answers::kYes);
    }
  } catch (const std::runtime_error&) {
    output.print(score.report());
    throw;
  }
  const Answers::Kind extra = flaw.empty() ? answers.next() : Answers::kNoneLeft;
  if (extra == Answers::kNeither) flaw = answers.whyNeither();
  if (extra == Answers::kYes || extra == Answers::kNo) {
    flaw = "Your output has extra answers: the input has only " + counted(cases, "case") + ".\n";
  }
  const std::string wrong = score.report();
  if (flaw.empty() && wrong.empty() && answers.firstUntidyLine() > 0) {
    flaw = "The answers are right, but there are stray spaces or blank lines, first on line " +
           str(answers.firstUntidyLine()) + ".\nA judge may call that Presentation Error.\n";
  }
  const std::string faults = flaw + (flaw.empty() || wrong.empty() ? "" : "\n") + wrong;
  output.print(faults.empty() ? "All right: " + counted(cases, "answer") + ".\n" : faults);
  return faults.empty();
}

inline bool checkFiles(const Options& options, Output& output) {
  if (options.file(0) == "-" && options.file(1) == "-") {
    throw UsageError("--check needs INPUT and OUTPUT, and only one can be standard input");
  }
  Input input(options.file(0), output), theirs(options.file(1), output);
  Reader reader(input);
  Answers answers(theirs);
  return check(reader, answers, output);
}

}  // namespace detail
}  // namespace tempter

#endif
