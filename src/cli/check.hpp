// --check: compares another program's output with the right answers, in constant memory, and shows
// the smallest case that it gets wrong.
#ifndef TEMPTER_CLI_CHECK_HPP
#define TEMPTER_CLI_CHECK_HPP

#include <stdexcept>
#include <string>
#include <utility>

#include "../tempter/solver.hpp"
#include "answers.hpp"
#include "explain.hpp"
#include "format.hpp"
#include "input.hpp"
#include "options.hpp"
#include "output.hpp"
#include "reader.hpp"
#include "skipped.hpp"

namespace tempter {
namespace detail {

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
           (saidYes_ ? "YES:\n" : "NO:\n") + showCase(smallest_);
  }

  std::string advice() const {
    if (wrong_ == 0) return "";
    // tests/try.cmake matches "Run that case alone".
    return "\nRun that case alone (add 0 0 0). If it is wrong then too, trace that case by hand.\n"
           "If it is right, does your program keep state from an earlier case, or overrun an\n"
           "array? The README's \"Find your mistake\" has flags that expose an overrun.\n";
  }

 private:
  static std::pair<int, long long> sizeOf(const Case& task) {
    return {task.maze.rows() * task.maze.cols(), task.steps};
  }

  long long answers_ = 0, wrong_ = 0;
  Case smallest_{0, mazeOf(Grid{}), 0};
  bool saidYes_ = false;
};

// tests/try.cmake matches "stops early: case 1 " and "Did it crash".
inline std::string stopsEarly(const Case& task) {
  return "Your output stops early: case " + str(task.number) + " has no answer.\n" +
         "Does your program loop until it reads 0 0 0? Is a freopen left in?\n"
         "Does its reader take a newline for a cell?\n"
         "Did it crash or time out? That loses buffered answers, so this case may be innocent.\n"
         "Flush after each answer, with fflush(stdout) or std::endl, to see the real case.\n" +
         showCase(task);
}

// tests/try.cmake matches "extra answers".
inline std::string extraAnswers(long long cases) {
  return "Your output has extra answers: the input has only " + counted(cases, "case") + ".\n" +
         "Does your program print one answer a case, and stop at 0 0 0? Is a freopen left in?\n";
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
    output.print(score.report() + score.advice());
    throw;
  }
  const Answers::Kind extra = flaw.empty() ? answers.next() : Answers::kNoneLeft;
  if (extra == Answers::kNeither) flaw = answers.whyNeither();
  const bool hasExtraAnswers = extra == Answers::kYes || extra == Answers::kNo;
  if (hasExtraAnswers) flaw = extraAnswers(cases);
  // Extra answers may be out of step with the cases, so a wrong one says nothing of its cause.
  const std::string wrong = score.report() + (hasExtraAnswers ? "" : score.advice());
  if (flaw.empty() && wrong.empty() && answers.firstUntidyLine() > 0) {
    flaw = "The answers are right, but there are stray spaces or blank lines, first on line " +
           str(answers.firstUntidyLine()) + ".\nA judge may call that Presentation Error.\n";
  }
  const std::string faults = flaw + (flaw.empty() || wrong.empty() ? "" : "\n") + wrong;
  output.print(faults.empty() ? "All right: " + counted(cases, "answer") + ".\n" : faults);
  return faults.empty();
}

inline bool checkFiles(const Options& options, Output& output, SkippedLines& skipped) {
  if (options.file(0) == "-" && options.file(1) == "-") {
    throw UsageError("--check needs INPUT and OUTPUT, and only one can be standard input");
  }
  if (options.file(0) == "-" || options.file(1) == "-") requireOpenStandardInput();
  Input input(options.file(0), output), theirs(options.file(1), output);
  Reader reader(input, skipped);
  Answers answers(theirs);
  return check(reader, answers, output);
}

}  // namespace detail
}  // namespace tempter

#endif
