// --check, through the real program.
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"
#include "support/textbook.hpp"
#include "support/trickle.hpp"

namespace support {
namespace {

// Checks `answers` against the statement's sample, whose answers are NO and YES.
Result check(const std::string& answers) {
  return run({"--check", pathTo("samples/statement.in")}, answers, Feed::kPiped);
}

// Checks the answers NO and YES against `input`.
Result checkInput(const std::string& input) {
  return run({"--check", "-", pathTo("samples/statement.out")}, input);
}

std::string firstLine(const Result& result) {
  return std::get<0>(result).substr(0, std::get<0>(result).find('\n'));
}

constexpr char kFirstCase[] =
    "\n4 4 5\nS.X.\n..X.\n..XD\n....\n"
    "\nCase 1: 4 x 4, T = 5: NO\n  The shortest route takes 7 steps.\n  Possible T: 7 9\n";

constexpr char kSecondCase[] =
    "\n3 4 5\nS.X.\n..X.\n...D\n"
    "\nCase 2: 3 x 4, T = 5: YES\n  S 1 X .\n  . 2 X .\n  . 3 4 D\n  Possible T: 5 7\n";

constexpr char kAdvice[] =
    "\nRun that case alone (add 0 0 0). If it is wrong then too, trace that case by hand.\n"
    "If it is right, does your program keep state from an earlier case, or overrun an\n"
    "array? The README's \"Find your mistake\" has C and C++ flags that show an overrun.\n";

constexpr char kAskAboutTheCount[] =
    "Does every path, a pruning included, print exactly one answer and go on to the next case?\n"
    "Does the reader take a newline for a cell or, in C or C++, is a freopen left in?\n";

constexpr char kAskAboutLostAnswers[] =
    "Did it stop at an exception, or before it flushed its output? In Java and Python, a thread\n"
    "or a try block can hide an exception. Print each one that you catch, and flush each answer:\n"
    "fflush(stdout) or std::endl in C or C++, flush() in Java, flush=True in Python's print.\n";

TEST(Check, PassesRightAnswersHoweverTheyWereSaved) {
  for (const Encoding encoding : kEncodings) {
    for (const char16_t* answers : {u"NO\nYES\n", u"NO\r\nYES\r\n", u"NO\nYES"}) {
      EXPECT_EQ(check(encoded(answers, encoding)), Result("All right: 2 answers.\n", "", 0));
    }
  }
}

TEST(Check, TakesACheckersThreeFilesAndDoesNotReadTheThird) {
  EXPECT_EQ(run({"--check", pathTo("samples/broad.in"), pathTo("samples/broad.out"), "absent"}),
            Result("All right: 2000 answers.\n", "", 0));
}

TEST(Check, ShowsAWrongCaseAsInputAndExplained) {
  const std::string report =
      "1 of 2 answers is wrong. The smallest is case 2, where you print NO:\n" +
      std::string(kSecondCase) + kAdvice;
  EXPECT_EQ(check("NO\nNO\n"), Result(report, "", 3));
  EXPECT_EQ(check("NO\nNO\nbye\n"),
            Result("Line 3 of your output is neither YES nor NO: 'bye'\n\n" + report, "", 3));
}

TEST(Check, TheSmallestHasTheFewestCellsThenTheLowestTimeThenComesFirst) {
  const std::string both = "2 of 2 answers are wrong. The smallest is case ";
  const std::string first = both + "1, where you print NO:",
                    second = both + "2, where you print YES:";
  EXPECT_EQ(firstLine(checkInput("1 3 1 SD. 1 2 9 SD")), second);
  EXPECT_EQ(firstLine(checkInput("2 2 3 SD .. 1 5 2 SD...")), first);
  EXPECT_EQ(firstLine(checkInput("2 2 3 SD .. 1 4 2 SD..")), second);
  EXPECT_EQ(firstLine(checkInput("2 2 3 SD .. 1 4 3 SD..")), first);
}

Result tooFew(const std::string& findings) {
  return {findings + kAskAboutTheCount + kAskAboutLostAnswers, "", 3};
}

Result stopsAfterCaseOne(const std::string& shown) {
  return tooFew(
      "Your output stops early: case 2 has no answer.\n"
      "Taken in order, its answers agree as far as case 1.\n" +
      shown +
      "\nDid your program skip an answer, or stop in case 1 or 2 rather than loop until it reads "
      "0 0 0?\n");
}

TEST(Check, ShowsTheLastAnsweredCaseAndTheNextIfEveryAnswerAgrees) {
  EXPECT_EQ(check("NO\n"), stopsAfterCaseOne(std::string(kFirstCase) + kSecondCase));
  EXPECT_EQ(check("\n\nNO\n\n"), check("NO\n")) << "it counts cases, not lines";
}

TEST(Check, ShowsOnlyTheFirstCaseForNoOutputAtAll) {
  EXPECT_EQ(check(""), tooFew("Your output stops early: case 1 has no answer.\n" +
                              std::string(kFirstCase) + "\n"));
}

// A program that prints nothing for case 2, and runs to the end, also gives NO and YES.
TEST(Check, AsksWhereTheProgramStoppedSinceItMayHaveSkippedAnAnswer) {
  const std::string report = std::get<0>(checkInput("2 2 2 SD .. 2 2 1 SD XX 2 2 2 S. .D"));
  for (const char* part : {"agree as far as case 2.\n\n2 2 1\nSD\nXX\n\nCase 2:", "\nCase 3:",
                           "\nDid your program skip an answer, or stop in case 2 or 3 "}) {
    EXPECT_NE(report.find(part), std::string::npos) << report;
  }
}

Result tooMany(const std::string& findings) {
  return {findings + '\n' + kAskAboutTheCount + "Does your program stop at 0 0 0?\n", "", 3};
}

TEST(Check, ShowsNoCaseIfAnswersAreMissingAndOneDisagrees) {
  const std::string count = "Your output has only 1 answer for 2 cases.\n";
  const std::string disagrees = " is the first that disagrees: YES where NO was expected.\n\n";
  EXPECT_EQ(check("YES\n"), tooFew(count + "Line 1" + disagrees));
  EXPECT_EQ(check("\r\n\nYES"), tooFew(count + "Line 3" + disagrees));
}

TEST(Check, ShowsNoCaseIfThereAreExtraAnswers) {
  const std::string count = "Your output has more than 2 answers for 2 cases.\n";
  EXPECT_EQ(check("NO\nYES\nNO\n"), tooMany(count));
  EXPECT_EQ(check("NO\nYES\nYES\n"), tooMany(count));
  EXPECT_EQ(check("NO\nNO\nYES\n"),
            tooMany(count + "Line 2 is the first that disagrees: NO where YES was expected.\n"));
}

TEST(Check, ShowsNoCaseIfALineThatIsNoAnswerEndsTheAnswersEarly) {
  EXPECT_EQ(check("YES\nPress any key\n"),
            Result("Line 2 of your output is neither YES nor NO: 'Press any key'\n"
                   "Line 1 is the first that disagrees: YES where NO was expected.\n",
                   "", 3));
}

// On broad.in, which begins NO, NO, YES. The open-cells pruning settles the first two cases.
Result checkTextbookWithPruning(const std::string& action) {
  const std::string program = testing::TempDir() + "/textbook " + std::to_string(getpid());
  buildTextbookWithPruning(action, program);
  const Result result = runCommand({program}, readFile("samples/broad.in"));
  std::filesystem::remove(program);
  return run({"--check", pathTo("samples/broad.in")}, std::get<0>(result));
}

TEST(Check, BlamesNoCaseForAPruningThatPrintsNothing) {
  EXPECT_EQ(checkTextbookWithPruning("throw NextCase();"),
            tooFew("Your output has only 1453 answers for 2000 cases.\n"
                   "Line 1 is the first that disagrees: YES where NO was expected.\n\n"));
}

TEST(Check, BlamesNoCaseForAPruningThatPrintsTwice) {
  EXPECT_EQ(checkTextbookWithPruning(R"(std::puts("NO"); return false;)"),
            tooMany("Your output has more than 2000 answers for 2000 cases.\n"
                    "Line 3 is the first that disagrees: NO where YES was expected.\n"));
}

TEST(Check, ShowsTheCaseInWhichAPruningAnswersAndExits) {
  const Result result = checkTextbookWithPruning(R"(std::puts("NO"); std::exit(0);)");
  const auto shown = [](std::size_t index) {
    const std::string input = text(parse(readFile("samples/broad.in"))[index]);
    std::string explained = std::get<0>(run({"--explain"}, input));
    return '\n' + input + '\n' + explained.replace(0, 6, "Case " + std::to_string(index + 1));
  };
  EXPECT_EQ(result, stopsAfterCaseOne(shown(0) + shown(1)));
}

TEST(Check, TakesAClosedStandardInputForAFailedRead) {
  const std::string input = pathTo("samples/statement.in"),
                    output = pathTo("samples/statement.out");
  const auto closed = [](const std::string& first, const std::string& second) {
    return runCommand(
        {"sh", "-c", R"("$0" --check "$1" "$2" <&-)", TEMPTER_PROGRAM, first, second});
  };
  const Result failure("", "tempter: cannot read standard input\n", 1);
  EXPECT_EQ(closed(input, "-"), failure);
  EXPECT_EQ(closed("-", output), failure);
  EXPECT_EQ(closed(input, output), Result("All right: 2 answers.\n", "", 0));
}

TEST(Check, QuotesALineThatIsNoAnswer) {
  const std::vector<std::pair<std::string, std::string>> lines{
      {"Yes", "'Yes'"},
      {" YES 5 \r", "'YES 5'"},
      {"YES\rNO", "'YES\\x0DNO'"},
      {"\x1B[0mYES", "'\\x1B[0mYES'"},
      {"\x1A", "'\\x1A'"},
      {"是\xFF", "'<U+662F>\\xFF'"},
      {"\xC7\xEB\xB0\xB4. . .", R"('\xC7\xEB\xB0\xB4. . .')"},  // GBK, from system("pause").
      {std::string(40, 'a'), "'" + std::string(40, 'a') + "'"},
      {std::string(100000, 'a'), "'" + std::string(40, 'a') + "'..."},
      {"YES" + std::string(100, ' ') + "!", "'YES" + std::string(37, ' ') + "'..."},
  };
  for (const auto& [line, quoted] : lines) {
    EXPECT_EQ(check("NO\n" + line + "\nYES\n"),
              Result("Line 2 of your output is neither YES nor NO: " + quoted + "\n", "", 3));
  }
  EXPECT_EQ(firstLine(check("NO\nYES\n\nbye")),
            "Line 4 of your output is neither YES nor NO: 'bye'");
}

TEST(Check, WarnsOfPresentationErrors) {
  const std::vector<std::pair<std::string, int>> outputs{
      {"NO\nYES \n\n\n", 2},
      {"NO \nYES\n", 1},
      {"NO\n\tYES\n", 2},
      {"\nNO\nYES\n", 1},
      {"NO\nYES\n\n", 3},
      {"NO\r\nYES \r\n", 2},
      {"NO" + std::string(100, ' ') + "\nYES", 1}};
  for (const auto& [answers, line] : outputs) {
    EXPECT_EQ(check(answers),
              Result("The answers are right, but there are stray spaces or blank lines, first on "
                     "line " +
                         std::to_string(line) + ".\nA judge may call that Presentation Error.\n",
                     "", 3));
  }
  EXPECT_EQ(firstLine(check("NO \nNO\n")).substr(0, 6), "1 of 2") << "a wrong answer matters more";
}

TEST(Check, KeepsTheFirstDisagreementButShowsNoCaseWhenTheInputIsBad) {
  EXPECT_EQ(checkInput("1 2 1 SD\n1 2 1 SS"),
            Result("Line 1 is the first that disagrees: NO where YES was expected.\n",
                   "tempter: line 2 (case 2): a second S\n", 1));
  EXPECT_EQ(checkInput("1 2 1 SD\n1 2 1 SD\n1 2 1 SD\n1 2 1 SS"),
            Result("Line 1 is the first that disagrees: NO where YES was expected.\n",
                   "tempter: line 4 (case 4): a second S\n", 1))
      << "the answers had run out";
  EXPECT_EQ(std::get<2>(run({"--check", pathTo("tests/data/refused/no-door.in")}, "")), 1);
  EXPECT_EQ(std::get<2>(run({"--check", pathTo("samples/statement.in"), "absent"})), 1);
}

TEST(Check, RefusesBadUsage) {
  const std::vector<std::vector<std::string>> commands{{"--check"},
                                                       {"--check", "-"},
                                                       {"--check", "-", "-"},
                                                       {"--check", "a", "b", "c", "d"},
                                                       {"--check", "a", "--explain"}};
  for (const auto& arguments : commands) EXPECT_EQ(std::get<int>(run(arguments)), 2);
}

}  // namespace
}  // namespace support
