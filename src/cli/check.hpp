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

// A question asks about one cause and has its own line. A tip is indented under its question. Each
// report asks the likeliest first, and six at most: tests/try.cmake adds two, and more than eight
// are too many for a learner. That script also matches the first line of a report, the first word
// of the advice, and the question on an exception. A right program must stay right if someone
// follows a tip word for word.
constexpr char kAskStop[] = "Does your program stop before it reads 0 0 0?\n";
constexpr char kTipGoOn[] =
    "  Read all N rows of a case first, even if a pruning does not need them.\n"
    "  Then print only one answer for that case, and go on to the next case.\n";
constexpr char kAskSkip[] = "Does your program skip an answer, perhaps after a pruning?\n";
constexpr char kAskNewline[] =
    "Does it read a newline as a cell or a row of the maze?\n"
    "  In C or C++, if a loop calls scanf(\"%c\", &cell) exactly M times, "
    "use scanf(\" %c\", &cell) in that loop.\n"
    "  The README's \"Read the input\" has code that avoids this and other mistakes in reading.\n";
constexpr char kAskFreopen[] = "In C or C++, did you forget to remove a call to freopen?\n";
constexpr char kAskLost[] =
    "Did an exception stop your program?\n"
    "  In Java and Python, a thread or a try block can hide one.\n"
    "  While you test, print each exception that you catch to standard error.\n"
    "Did your program end before it flushed its output?\n"
    "  In C or C++, if you print with printf or puts, flush with fflush(stdout).\n"
    "  In C++, if you print with cout, flush with std::cout.flush().\n"
    "  In Java, call flush() on the object that you print with, such as your PrintWriter.\n"
    "  In Python, add flush=True to print.\n";

// For too few answers that all agree. A program may quit just after it prints an answer, so the
// last answered case is as suspect as the next. Both are innocent if it skipped or lost an answer.
inline std::string stopsEarly(const Score& score, const Case& unanswered) {
  const std::string last = str(score.answers()), next = str(unanswered.number);
  const std::string text = "Your output stops early: case " + next + " has no answer.\n";
  if (score.answers() == 0) {
    return text + showCase(unanswered) + '\n' + kAskFreopen + kAskLost + kAskSkip + kAskNewline +
           kAskStop;
  }
  return text + "Up to case " + last + ", your output matches the right answers.\n" +
         showCase(score.lastAnswered(), Form::kBrief) + showCase(unanswered, Form::kBrief) +
         "\nDoes your program stop in case " + last + " or " + next + ", before it reads 0 0 0?\n" +
         kTipGoOn + kAskSkip + kAskNewline + kAskLost + kAskFreopen;
}

inline std::string tooFewAnswers(const Score& score, long long cases) {
  return "Your output has only " + counted(score.answers(), "answer") + " for " +
         counted(cases, "case") + ".\n" + score.firstDisagreement() + '\n' + kAskSkip +
         kAskNewline + kAskStop + kTipGoOn + kAskLost + kAskFreopen;
}

// They may be endless, so they are not counted. An answer to 0 0 0 comes last, so it makes no
// earlier answer disagree.
inline std::string tooManyAnswers(const Score& score) {
  const std::string end = "Does your program go on after it reads 0 0 0?\n";
  const auto twice = std::string("Does your program print two answers for one case?\n") + kTipGoOn;
  return "Your output has more than " + counted(score.answers(), "answer") + " for " +
         counted(score.answers(), "case") + ".\n" + score.firstDisagreement() + '\n' +
         (score.hasWrongAnswer() ? twice + end : end + twice) + kAskNewline + kAskFreopen;
}

inline std::string wrongAnswers(const Score& score) {
  return score.smallestWrongCase() +
         "\nRun your program on that case alone, with 0 0 0 after it.\n"
         "If the answer is still wrong, follow your code by hand.\n"
         "If it is now right, does your program keep state, such as marks, from an earlier case?\n"
         "Whether it is right or wrong, does your program use an index outside an array?\n"
         "  The README's \"Find your mistake\" has C and C++ flags that show such an overrun.\n" +
         kAskNewline;
}

// For output that has an answer for every case: reads what follows them. Empty if all is right.
inline std::string faultsOnceAllAreAnswered(const Score& score, Answers& answers) {
  const Answers::Kind next = answers.next();
  if (Answers::isAnswer(next)) return tooManyAnswers(score);
  std::string wrong = score.hasWrongAnswer() ? wrongAnswers(score) : "";
  if (next == Answers::kNeither) return answers.whyNeither() + (wrong.empty() ? "" : '\n' + wrong);
  if (!wrong.empty() || answers.firstUntidyLine() == 0) return wrong;
  return "The answers are right, but there are extra spaces or blank lines. The first is on line " +
         str(answers.firstUntidyLine()) + ".\nA judge may call that Presentation Error.\n";
}

// Prints the verdict. True if the output is right in every way.
inline bool check(Reader& reader, Answers& answers, Output& output) {
  Score score;
  long long cases = 0;
  std::string faults;
  try {
    for (; reader.next(); ++cases) {
      // Bad input is an error even after the answers end.
      if (score.answers() < cases) continue;
      const Answers::Kind kind = answers.next();
      if (Answers::isAnswer(kind)) {
        score.add(reader.current(), kind == Answers::kYes, answers.line());
      } else if (kind == Answers::kNeither) {
        // The rest is not read, so the count is unknown.
        faults = answers.whyNeither() + score.firstDisagreement();
      } else if (!score.hasWrongAnswer()) {
        faults = stopsEarly(score, reader.current());
      }
    }
  } catch (const std::runtime_error&) {
    // The number of cases is unknown, so none is blamed.
    output.print(score.firstDisagreement());
    throw;
  }
  if (score.answers() == cases) {
    faults = faultsOnceAllAreAnswered(score, answers);
  } else if (faults.empty()) {
    // The answers ran out, and one disagrees.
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
