// src/submit/solution.cpp, as the program that a judge runs.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

using namespace std::string_literals;

Result solution(const std::string& input) { return runCommand({TEMPTER_SOLUTION}, input); }

TEST(Solution, AnswersEverySampleAndTheHardFile) {
  std::set<std::string> names{"tests/data/hard/6x6", "tests/data/hard/slowest-6x6"};
  names.merge(allSamples());
  for (const std::string& name : names) {
    EXPECT_EQ(solution(readFile(name + ".in")), Result(readFile(name + ".out"), "", 0)) << name;
  }
}

TEST(Solution, AgreesWithTheLibraryUpToSevenBySeven) {
  Generator random(20);
  std::vector<Puzzle> puzzles;
  for (int round = 0; round < 2000; ++round) {
    const int height = random.between(1, 7), width = random.between(height == 1 ? 2 : 1, 7);
    const Rows rows = random.maze(height, width, 30);
    for (int steps = 0; steps <= height * width; ++steps) puzzles.push_back({rows, steps});
    puzzles.push_back(random.tight(7));
  }
  std::string input;
  std::set<std::pair<int, int>> shapes;
  for (const Puzzle& puzzle : puzzles) {
    input += text(puzzle);
    shapes.emplace(height(puzzle.rows), width(puzzle.rows));
  }
  EXPECT_EQ(shapes.size(), 7U * 7U - 1U) << "every shape except 1 x 1";
  const auto [out, err, status] = solution(input);
  ASSERT_EQ(Result("", err, status), Result("", "", 0));

  std::istringstream answers(out);
  for (const Puzzle& puzzle : puzzles) {
    std::string answer;
    answers >> answer;
    const bool isYes = tempter::Solver(tempter::Maze(puzzle.rows)).canEscape(puzzle.steps);
    ASSERT_EQ(answer, isYes ? "YES" : "NO") << text(puzzle);
  }
}

TEST(Solution, TakesAnyWhiteSpaceAndAnyEnding) {
  for (const std::string cases :
       {"2 2 3\nSD\n..\n1 2 2\nSD", "2 2 3\r\nSD\r\n..\r\n1 2 2\r\nSD\r\n",
        "\n 2\t2\v3\fS D\r. . 1\n2\n2SD "}) {
    for (const std::string& ending :
         {""s, "\x1A"s, "\x1A\x1A\r\n"s, "\x1A\0\0"s, "0 0 0"s, "\n0 0 0\n1 2 1 SD"s}) {
      EXPECT_EQ(solution(cases + ending), Result("YES\nNO\n", "", 0)) << cases << ending;
    }
  }
  EXPECT_EQ(solution(""), Result("", "", 0));
}

TEST(Solution, TakesCtrlZAsWhiteSpace) {
  EXPECT_EQ(solution(readFile("tests/data/accepted/ctrl-z-between-cases.in")),
            Result("YES\nNO\n", "", 0));
  std::string input = "2 2 3 S D . . 1 2 2 S D";
  std::replace(input.begin(), input.end(), ' ', '\x1A');
  EXPECT_EQ(solution(input), Result("YES\nNO\n", "", 0));
}

TEST(Solution, TakesLowerCase) {
  EXPECT_EQ(solution("1 2 1\nsd\n1 2 1 sD 1 2 1 Sd 1 3 2 sxd"),
            Result("YES\nYES\nYES\nNO\n", "", 0));
}

constexpr char kNotAscii[] =
    "Bad input: it must be ASCII, with no ellipsis for three dots and no byte order mark\n";

TEST(Solution, RefusesTheSampleAsABlogOrAnEditorChangesIt) {
  EXPECT_EQ(solution("3 4 5\nS.X.\n..X.\n…D\n"), Result("", kNotAscii, 1));
  for (const std::string name : {"utf8-bom", "utf16le-bom", "utf16be-bom"}) {
    EXPECT_EQ(solution(readFile("tests/data/accepted/" + name + ".in")), Result("", kNotAscii, 1));
  }
}

TEST(Solution, RefusesAByteBeyondAsciiAnywhereBeforeTheEnd) {
  const std::string second = "1 3 -12\nS.D";
  for (const char* byte : {"\x80", "\xA0", "\xFF"}) {
    for (std::size_t at = 0; at < second.size(); ++at) {
      const std::string input = "1 2 1 SD\n" + std::string(second).insert(at, byte);
      EXPECT_EQ(solution(input), Result("YES\n", kNotAscii, 1)) << input;
    }
    EXPECT_EQ(solution(std::string("1 2 1 SD\n0 0 0") + byte), Result("YES\n", "", 0));
  }
}

TEST(Solution, AnOddCaseDoesNotCostTheLaterOnes) {
  for (const std::string odd :
       {"1 3 2 S#D", "1 3 2 S0D", "1 3 2 S\x7F\x44", "1 2 1 .D", "1 2 1 S.", "1 1 0 S", "0 3 1",
        "0 0 1", "1 2 0 SD", "1 2 -1 SD", "1 2 4294967297 SD", "1 2 18446744073709551617 SD"}) {
    EXPECT_EQ(solution(odd + "\n1 2 1 SD"), Result("NO\nYES\n", "", 0)) << odd;
  }
}

TEST(Solution, RefusesWhatItCannotAnswerAfterTheAnswersSoFar) {
  const std::string side = "N and M must be from 0 to 7", cut = "it ends inside a maze",
                    numbers = "expected the three numbers N M T";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"8 1 1 SD......", side},    {"1 8 1 SD......", side}, {"-1 2 1 SD", side},
      {"4294967297 2 1 SD", side}, {"2 -1 1 SD", side},      {"-1 -2 1 SD", side},
      {"2 2 1 SD .", cut},         {"2 2 1 SD .\x1A", cut},  {"2 2", numbers},
      {"2 2 SD ..", numbers},      {"Case 2", numbers}};
  for (const auto& [input, cause] : faults) {
    EXPECT_EQ(solution("1 2 1 SD\n" + input), Result("YES\n", "Bad input: " + cause + "\n", 1));
  }
  EXPECT_EQ(runCommand({"sh", "-c", "\"$0\" 2>&1", TEMPTER_SOLUTION}, "1 2 1 SD 8 8 1"),
            Result("YES\nBad input: " + side + "\n", "", 1));
}

}  // namespace
}  // namespace support
