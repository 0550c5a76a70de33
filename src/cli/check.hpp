// --check: compares another program's output with the right answers, in constant memory. If there
// is one answer a case, it shows the smallest case that is wrong.
#ifndef TEMPTER_CLI_CHECK_HPP
#define TEMPTER_CLI_CHECK_HPP

#include <stdexcept>
#include <string>

#include "answers.hpp"
#include "format.hpp"
#include "input.hpp"
#include "options.hpp"
#include "output.hpp"
#include "reader.hpp"
#include "score.hpp"
#include "skipped.hpp"

namespace tempter {
namespace detail {

// tests/try.cmake tells the kind of a report by its first line, and takes the paragraph that starts
// with "Did", "Does" or "Run" for the advice. Ask four questions at most: it adds one on the exit
// status and one on a stale program, and more than six are too many for a learner to work through.
constexpr char kAskAboutTheCount[] =
    "Does every path, a pruning included, print exactly one answer and go on to the next case?\n"
    "Does the reader take a newline for a cell or, in C or C++, is a freopen left in?\n";
constexpr char kAskAboutLostAnswers[] =
    "Did it stop at an exception, or before it flushed its output? In Java and Python, a thread\n"
    "or a try block can hide an exception. Print each one that you catch, and flush each answer:\n"
    "fflush(stdout) or std::endl in C or C++, flush() in Java, flush=True in Python's print.\n";

// For too few answers that all agree. A program may quit just after it prints an answer, so the
// last answered case is as suspect as the next. Both are innocent if it skipped or lost an answer.
inline std::string stopsEarly(const Score& score, const Case& unanswered) {
  const std::string last = str(score.answers()), next = str(unanswered.number);
  std::string text = "Your output stops early: case " + next + " has no answer.\n";
  if (score.answers() == 0) {
    text += showCase(unanswered) + '\n';
  } else {
    text += "Taken in order, its answers agree as far as case " + last + ".\n" +
            showCase(score.lastAnswered()) + showCase(unanswered) +
            "\nDid your program skip an answer, or stop in case " + last + " or " + next +
            " rather than loop until it reads 0 0 0?\n";
  }
  return text + kAskAboutTheCount + kAskAboutLostAnswers;
}

inline std::string tooFewAnswers(const Score& score, long long cases) {
  return "Your output has only " + counted(score.answers(), "answer") + " for " +
         counted(cases, "case") + ".\n" + score.firstDisagreement() + '\n' + kAskAboutTheCount +
         kAskAboutLostAnswers;
}

// They may be endless, so they are not counted.
inline std::string tooManyAnswers(const Score& score) {
  return "Your output has more than " + counted(score.answers(), "answer") + " for " +
         counted(score.answers(), "case") + ".\n" + score.firstDisagreement() + '\n' +
         kAskAboutTheCount + "Does your program stop at 0 0 0?\n";
}

// For output that has an answer for every case: reads what follows them. Empty if all is right.
inline std::string faultsOnceAllAreAnswered(const Score& score, Answers& answers) {
  const Answers::Kind next = answers.next();
  if (Answers::isAnswer(next)) return tooManyAnswers(score);
  std::string wrong = score.report();
  if (next == Answers::kNeither) return answers.whyNeither() + (wrong.empty() ? "" : '\n' + wrong);
  if (!wrong.empty() || answers.firstUntidyLine() == 0) return wrong;
  return "The answers are right, but there are stray spaces or blank lines, first on line " +
         str(answers.firstUntidyLine()) + ".\nA judge may call that Presentation Error.\n";
}

// Prints the verdict. True if the output is right in every way.
inline bool check(Reader& reader, Answers& answers, Output& output) {
  Score score;
  long long cases = 0;
  std::string faults;
  try {
    for (; reader.next(); ++cases) {
      if (score.answers() < cases) continue;  // Bad input is an error even after the answers end.
      const Answers::Kind kind = answers.next();
      if (Answers::isAnswer(kind)) {
        score.add(reader.current(), kind == Answers::kYes, answers.line());
      } else if (kind == Answers::kNeither) {  // The rest is not read, so the count is unknown.
        faults = answers.whyNeither() + score.firstDisagreement();
      } else if (!score.hasWrongAnswer()) {
        faults = stopsEarly(score, reader.current());
      }
    }
  } catch (const std::runtime_error&) {  // The number of cases is unknown, so none is blamed.
    output.print(score.firstDisagreement());
    throw;
  }
  if (score.answers() == cases) {
    faults = faultsOnceAllAreAnswered(score, answers);
  } else if (faults.empty()) {  // The answers ran out, and one disagrees.
    faults = tooFewAnswers(score, cases);
  }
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
