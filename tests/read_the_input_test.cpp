// The README's section "Read the input", for C and C++. Its loops are taken from the README itself,
// and put in place of the one in data/plain.cpp. .ci/check-advice does this for Java and Python.
#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include "support/plain_program.hpp"

namespace support {
namespace {

// The text after `opening`, up to the next `closing`.
std::string between(const std::string& text, const std::string& opening,
                    const std::string& closing) {
  const std::string rest = text.substr(text.find(opening)).substr(opening.size());  // May throw.
  return rest.substr(0, rest.find(closing));
}

std::string readmeLoop(const std::string& language) {
  const std::string section = between(readFile("README.md"), "\n## Read the input\n", "\n## ");
  return between(section, "```" + language + '\n', "```");
}

// The edits that give plain.cpp this loop. Its rows and columns count from the given numbers.
Edits readingWith(const std::string& loop, int firstRow = 0, int firstCol = 0) {
  const std::string plain = readFile("tests/data/plain.cpp");
  return {{plain.substr(plain.find("while (std::scanf")), loop + '}'},
          {"#include <cstdio>",
           "#include <stdio.h>\n#include <iostream>\n#include <string>\n#include <vector>\n"
           "const int kFirstRow = " +
               std::to_string(firstRow) + ", kFirstCol = " + std::to_string(firstCol) + ';'},
          {"row >= 0 && row < rows", "row >= kFirstRow && row < kFirstRow + rows"},
          {"col >= 0 && col < cols", "col >= kFirstCol && col < kFirstCol + cols"},
          {"int steps;", "int &n = rows, &m = cols, t;"},
          {"// Search, and print the answer.", R"(
        found = false;
        for (int row = 0; row <= n; ++row)
          for (int col = 0; col <= m; ++col)
            if (isUsable(row, col) && maze[row][col] == 'S') walk(row, col, t);
        puts(found ? "YES" : "NO");)"}};
}

// One way in which a learner keeps the maze, and the changes that the section then allows.
struct Style {
  std::string name, language;
  int firstRow, firstCol;
  Edits changes;
};

std::ostream& operator<<(std::ostream& out, const Style& style) { return out << style.name; }

std::vector<Style> styles() {
  const Edit rowsFromOne{"i = 0; i < n", "i = 1; i <= n"};
  const Edit colsFromOne{"j = 0; j < m", "j = 1; j <= m"};
  const Edit strings{"char maze[8][8]", "std::string maze[8]"};
  const auto storeLine = [](const std::string& code) {
    return Edit{"std::cin >> maze[i];", "{ std::string line; std::cin >> line; " + code + " }"};
  };
  const Edits numbers{{"char maze", "int maze"}};
  // The walls are built before the rows are read, and the search has no other bounds.
  const Edits walls{
      rowsFromOne,
      colsFromOne,
      insertBefore("for (i = 1", "for (auto& row : maze) for (char& c : row) c = 'X';"),
      {"row < kFirstRow + rows", "true"},
      {"col < kFirstCol + cols", "true"}};
  // The learner's own i and j, declared before the code that reads the rows, or after it.
  const Edits ownCountersBefore{insertBefore("while (scanf", "int i = -1, j = -1;"),
                                insertBefore("found = false;", "if (i != -1 || j != -1) break;")};
  const Edits ownCountersAfter{insertBefore("found = false;", "int i, j;")};
  // The learner's own variable named cell, used where the loop stores a cell.
  const Edits counterNamedCell{insertBefore("while (scanf", "int cell = 0;"),
                               insertBefore("maze[i][j] =", "++cell;"),
                               insertBefore("found = false;", "if (cell == 0) break;")};
  const Edits mazeNamedCell{{"char maze[8][8]", "char cell[8][8], (&maze)[8][8] = cell"},
                            {"maze[i][j] =", "cell[i][j] ="}};
  const Edits growingVector{{"char maze[8][8]", "std::vector<std::string> maze"},
                            insertBefore("for (int i", "maze.clear();"),
                            storeLine("maze.push_back(line);")};
  return {
      {"CharsFromZero", "c", 0, 0, {}},
      {"CharsFromOne", "c", 1, 1, {rowsFromOne, colsFromOne}},
      {"OnlyRowsFromOne", "c", 1, 0, {rowsFromOne}},
      {"OnlyColumnsFromOne", "c", 0, 1, {colsFromOne}},
      {"Numbers", "c", 0, 0, numbers},
      {"WallsAroundTheMaze", "c", 1, 1, walls},
      {"OwnCountersKeepTheirValues", "c", 0, 0, ownCountersBefore},
      {"OwnCountersInsideTheLoop", "c", 0, 0, ownCountersAfter},
      {"OwnCounterNamedCell", "c", 0, 0, counterNamedCell},
      {"MazeNamedCell", "c", 0, 0, mazeNamedCell},
      {"StringsFromZero", "cpp", 0, 0, {strings}},
      {"StringsWithOnlyRowsFromOne", "cpp", 1, 0, {strings, rowsFromOne}},
      {"StringsFromOne", "cpp", 1, 1, {strings, rowsFromOne, storeLine("maze[i] = 'X' + line;")}},
      {"StringsInAGrowingVector", "cpp", 0, 0, growingVector}};
}

Edits editsFor(const Style& style) {
  Edits edits = readingWith(readmeLoop(style.language), style.firstRow, style.firstCol);
  edits.insert(edits.end(), style.changes.begin(), style.changes.end());
  return edits;
}

void expectRightAmongStraySpacesToo(const Edits& edits) {
  std::set<std::string> names = inputsIn("samples");
  names.insert("samples/harsh/white-space");
  expectRight(edits, names);
}

class ReadmeLoop : public testing::TestWithParam<Style> {};

TEST_P(ReadmeLoop, ReadsCleanInputAndStrayWhiteSpace) {
  expectRightAmongStraySpacesToo(editsFor(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(ReadTheInput, ReadmeLoop, testing::ValuesIn(styles()));

TEST(ReadTheInput, IsTriedInFourteenDifferentPrograms) {
  std::set<std::string> programs;
  for (const Style& style : styles()) {
    programs.insert(editedSource("tests/data/plain.cpp", editsFor(style)));
  }
  EXPECT_EQ(programs.size(), 14U);
}

TEST(ReadTheInput, WithoutItsLoopTheProgramFailsOnlyAmongStraySpaces) {
  expectRight({});
  EXPECT_NONFATAL_FAILURE(expectRightAmongStraySpacesToo({}), "answers");
}

// Before version 5, GCC's default is gnu89. The tests above compile the same loop as C++.
TEST(ReadTheInput, TheLoopForCIsValidInOldAndNewC) {
  const std::string oldC = "-std=gnu89", newC = "-std=c99";
  const auto compile = [](const std::string& standard, const std::string& loop) {
    return runCommand({TEMPTER_COMPILER, "-x", "c", standard, "-Wall", "-fsyntax-only", "-"},
                      "#include <stdio.h>\nint n, m, t;\nchar maze[8][8];\nint main(void) {\n" +
                          loop + "return 0;\n}\n");
  };
  const Result clean("", "", 0);
  EXPECT_EQ(compile(oldC, readmeLoop("c")), clean);
  EXPECT_EQ(compile(newC, readmeLoop("c")), clean);

  const std::string onlyForNewC = "for (int i = 0; i < n; i++) t++;\n";
  EXPECT_NE(compile(oldC, onlyForNewC), clean);
  EXPECT_EQ(compile(newC, onlyForNewC), clean);
}

std::string loopOf(const std::string& readNumbers, const std::string& readRow) {
  return "while (" + readNumbers + " && n != 0) { for (int i = 0; i < n; i++) " + readRow +
         "\n// Search, and print the answer.\n}";
}

// try_test.cpp has the verdicts on a program that crashes or never ends.
TEST(ReadTheInput, IsNamedInTheReportOnEachClassicMistake) {
  const std::string withScanf = R"(scanf("%d%d%d", &n, &m, &t) == 3)";
  const std::string withCin = "std::cin >> n >> m >> t";
  std::vector<std::string> loops{
      loopOf(withScanf, "for (int j = 0; j < m; j++) maze[i][j] = getchar();"),
      loopOf(withScanf, "gets(maze[i]);"), loopOf(withScanf, "fgets(maze[i], 8, stdin);"),
      loopOf(withCin, "std::cin.getline(maze[i], 8);")};
#ifdef __GLIBCXX__  // Mixing cin and scanf does no harm with libc++.
  const std::string unsynced = "std::ios::sync_with_stdio(false);";
  loops.push_back(unsynced + loopOf(withCin, R"(scanf("%s", maze[i]);)"));
  loops.push_back(unsynced + loopOf(withScanf, "std::cin >> maze[i];"));
#endif
  for (const std::string& loop : loops) {
    expectSaid(reportAfter(readingWith(loop), "statement"), "The README's \"Read the input\"");
  }
}

}  // namespace
}  // namespace support
