// --check, through the real program.
#include <gtest/gtest.h>

#include "support/edited_program.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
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
    "\nRun your program on that case alone, with 0 0 0 after it.\n"
    "If the answer is still wrong, follow your code by hand.\n"
    "If it is now right, does your program keep state, such as marks, from an earlier case?\n"
    "Whether it is right or wrong, does your program use an index outside an array?\n"
    "  The README's \"Find your mistake\" has C and C++ flags that show such an overrun.\n";

constexpr char kAskStop[] = "Does your program stop before it reads 0 0 0?\n";
constexpr char kAskEnd[] = "Does your program go on after it reads 0 0 0?\n";
constexpr char kAskTwice[] = "Does your program print two answers for one case?\n";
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
      "1 of 2 answers is wrong. The smallest wrong case is case 2, where you print NO:\n" +
      std::string(kSecondCase) + kAdvice + kAskNewline;
  EXPECT_EQ(check("NO\nNO\n"), Result(report, "", 3));
  EXPECT_EQ(check("NO\nNO\nbye\n"),
            Result("Line 3 of your output is neither YES nor NO: 'bye'\n\n" + report, "", 3));
}

TEST(Check, TheSmallestHasTheFewestCellsThenTheLowestTimeThenComesFirst) {
  const std::string both = "2 of 2 answers are wrong. The smallest wrong case is case ";
  const std::string first = both + "1, where you print NO:",
                    second = both + "2, where you print YES:";
  EXPECT_EQ(firstLine(checkInput("1 3 1 SD. 1 2 9 SD")), second);
  EXPECT_EQ(firstLine(checkInput("2 2 3 SD .. 1 5 2 SD...")), first);
  EXPECT_EQ(firstLine(checkInput("2 2 3 SD .. 1 4 2 SD..")), second);
  EXPECT_EQ(firstLine(checkInput("2 2 3 SD .. 1 4 3 SD..")), first);
}

Result tooFew(const std::string& findings) {
  return {findings + '\n' + kAskSkip + kAskNewline + kAskStop + kTipGoOn + kAskLost + kAskFreopen,
          "", 3};
}

Result stopsAfterCaseOne(const std::string& shown) {
  return {
      "Your output stops early: case 2 has no answer.\n"
      "Up to case 1, your output matches the right answers.\n" +
          shown + "\nDoes your program stop in case 1 or 2, before it reads 0 0 0?\n" + kTipGoOn +
          kAskSkip + kAskNewline + kAskLost + kAskFreopen,
      "", 3};
}

TEST(Check, ShowsTheLastAnsweredCaseAndTheNextIfEveryAnswerAgrees) {
  EXPECT_EQ(check("NO\n"),
            stopsAfterCaseOne("\n4 4 5\nS.X.\n..X.\n..XD\n....\n"
                              "Case 1: 4 x 4, T = 5: NO\n  The shortest route takes 7 steps.\n"
                              "\n3 4 5\nS.X.\n..X.\n...D\nCase 2: 3 x 4, T = 5: YES\n"));
  EXPECT_EQ(check("\n\nNO\n\n"), check("NO\n")) << "it counts cases, not lines";
}

TEST(Check, ShowsOnlyTheFirstCaseForNoOutputAtAll) {
  EXPECT_EQ(check(""),
            Result("Your output stops early: case 1 has no answer.\n" + std::string(kFirstCase) +
                       '\n' + kAskFreopen + kAskLost + kAskSkip + kAskNewline + kAskStop,
                   "", 3));
}

// A program that prints nothing for case 2, and runs to the end, also gives NO and YES.
TEST(Check, AsksWhereTheProgramStoppedSinceItMayHaveSkippedAnAnswer) {
  const std::string report = std::get<0>(checkInput("2 2 2 SD .. 2 2 1 SD XX 2 2 2 S. .D"));
  for (const char* part :
       {"\nUp to case 2, your output matches the right answers.\n\n2 2 1\nSD\nXX\nCase 2:",
        "\nCase 3:", "\nDoes your program stop in case 2 or 3, ", kAskSkip}) {
    EXPECT_NE(report.find(part), std::string::npos) << report;
  }
}

// For extra answers of which an earlier one disagrees.
Result tooMany(const std::string& findings) {
  return {findings + '\n' + kAskTwice + kTipGoOn + kAskEnd + kAskNewline + kAskFreopen, "", 3};
}

std::string difference(int line, const std::string& printed, const std::string& expected) {
  return "The first difference is on line " + std::to_string(line) + ". You print " + printed +
         ", but " + expected + " was expected.\n";
}

TEST(Check, ShowsNoCaseIfAnswersAreMissingAndOneDisagrees) {
  const std::string count = "Your output has only 1 answer for 2 cases.\n";
  EXPECT_EQ(check("YES\n"), tooFew(count + difference(1, "YES", "NO")));
  EXPECT_EQ(check("\r\n\nYES"), tooFew(count + difference(3, "YES", "NO")));
}

TEST(Check, ShowsNoCaseIfThereAreExtraAnswers) {
  const std::string count = "Your output has more than 2 answers for 2 cases.\n";
  const Result onlyAtTheEnd(
      count + '\n' + kAskEnd + kAskTwice + kTipGoOn + kAskNewline + kAskFreopen, "", 3);
  EXPECT_EQ(check("NO\nYES\nNO\n"), onlyAtTheEnd);
  EXPECT_EQ(check("NO\nYES\nYES\n"), onlyAtTheEnd);
  EXPECT_EQ(check("NO\nNO\nYES\n"), tooMany(count + difference(2, "NO", "YES")));
}

TEST(Check, ShowsNoCaseIfALineThatIsNoAnswerEndsTheAnswersEarly) {
  EXPECT_EQ(check("YES\nPress any key\n"),
            Result("Line 2 of your output is neither YES nor NO: 'Press any key'\n" +
                       difference(1, "YES", "NO"),
                   "", 3));
}

// On broad.in, which begins NO, NO, YES. The open-cells pruning settles the first two cases.
Result checkTextbookWithPruning(const std::string& action) {
  const std::string print = R"(std::puts(solve(rows, cols, steps) ? "YES" : "NO");)";
  const std::vector<Edit> edits{
      {"bool solve(", "struct NextCase {};\nbool solve("},
      {"floorCells + 1) return false;", "floorCells + 1) { " + action + " }"},
      {print, "try { " + print + " } catch (NextCase) {}"}};
  const auto outputs = runEdited("tests/bench/textbook.cpp", edits, {readFile("samples/broad.in")});
  return checkSample("broad", outputs.front());
}

TEST(Check, BlamesNoCaseForAPruningThatPrintsNothing) {
  EXPECT_EQ(
      checkTextbookWithPruning("throw NextCase();"),
      tooFew("Your output has only 1453 answers for 2000 cases.\n" + difference(1, "YES", "NO")));
}

TEST(Check, BlamesNoCaseForAPruningThatPrintsTwice) {
  EXPECT_EQ(checkTextbookWithPruning(R"(std::puts("NO"); return false;)"),
            tooMany("Your output has more than 2000 answers for 2000 cases.\n" +
                    difference(3, "NO", "YES")));
}

TEST(Check, ShowsTheCaseInWhichAPruningAnswersAndExits) {
  const Result result = checkTextbookWithPruning(R"(std::puts("NO"); std::exit(0);)");
  EXPECT_EQ(result,
            stopsAfterCaseOne("\n2 2 26\n.D\nS.\n"
                              "Case 1: 2 x 2, T = 26: NO\n  The longest route takes 2 steps.\n"
                              "\n2 3 5\n.DS\n.X.\n"
                              "Case 2: 2 x 3, T = 5: NO\n  The longest route takes 1 step.\n"));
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
      {"YES\x1A", "'YES\\x1A'"},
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
              Result("The answers are right, but there are extra spaces or blank lines. The first "
                     "is on line " +
                         std::to_string(line) + ".\nA judge may call that Presentation Error.\n",
                     "", 3));
  }
  EXPECT_EQ(firstLine(check("NO \nNO\n")).substr(0, 6), "1 of 2") << "a wrong answer matters more";
}

TEST(Check, KeepsTheFirstDisagreementButShowsNoCaseWhenTheInputIsBad) {
  EXPECT_EQ(checkInput("1 2 1 SD\n1 2 1 SS"),
            Result(difference(1, "NO", "YES"), "tempter: line 2 (case 2): a second S\n", 1));
  EXPECT_EQ(checkInput("1 2 1 SD\n1 2 1 SD\n1 2 1 SD\n1 2 1 SS"),
            Result(difference(1, "NO", "YES"), "tempter: line 4 (case 4): a second S\n", 1))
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
