// Tips and rules, followed word for word, must leave a right program right. Each test quotes the
// advice, and makes the edits that it asks for in data/plain.cpp. It also shows that the advice
// needs its condition: without that, the program goes wrong.
#include <gtest/gtest.h>

#include "support/plain_program.hpp"

namespace support {
namespace {

void expectWrongAnswers(const Edits& edits) {
  expectSaid(reportAfter(edits), " of 2000 answers are wrong.");
}

Edit beforeTheRows(const std::string& code) { return insertBefore("int startRow = 0", code); }
Edit beforeTheSearch(const std::string& code) { return insertBefore("found = false;", code); }
Edit inTheSearch(const std::string& code) {
  return insertBefore("isMarked[row][col] = true;", code);
}

// Gives the program three functions that the prunings below need.
Edit addHelpers() {
  return insertBefore("void walk(", R"(
    bool isFloor(int row, int col) { return isUsable(row, col) && maze[row][col] == '.'; }
    int countFloor() {
      int count = 0;
      for (int cell = 0; cell < rows * cols; ++cell) count += isFloor(cell / cols, cell % cols);
      return count;
    }
    int countBeside(int row, int col, bool test(int, int)) {
      return test(row - 1, col) + test(row + 1, col) + test(row, col - 1) + test(row, col + 1);
    })");
}

TEST(Advice, ToReturnAtTheFirstRouteAlsoClearsTheMarks) {
  expectSaid(readFile("tests/advice.cmake"),
             "Every call must return as soon as a route of exactly T steps is found.\n"
             "  That can leave cells marked, so clear those marks before you read each case.\n");
  const Edit returnAtOnce{"steps - 1);", "steps - 1); if (found) return;"};
  const Edit clearMarks =
      beforeTheRows("for (auto& marks : isMarked) for (bool& mark : marks) mark = false;");
  std::set<std::string> names = inputsIn("samples");
  names.insert("samples/harsh/search-after-success");
  expectRight({returnAtOnce, clearMarks}, names);
  expectWrongAnswers({returnAtOnce});
}

TEST(Advice, ToGoOnAfterAPruningReadsTheRowsFirst) {
  const std::string pruning = R"(if (steps >= rows * cols) { std::puts("NO"); continue; })";
  expectSaid(reportAfter({beforeTheRows(pruning)}),
             "  Read all N rows of a case first, even if a pruning does not need them.\n"
             "  Then print only one answer for that case, and go on to the next case.\n");
  expectRight({beforeTheSearch(pruning)});
}

TEST(Advice, OnOpenCellsRunsOnceBeforeTheSearch) {
  expectSaid(readFile("tests/advice.cmake"),
             "  It answers NO at once if T is more than the number of floor cells plus 1.\n"
             "  Floor cells are the '.' cells. S and D are not floor cells.\n"
             "  It runs once for each case, after you read all N rows and before the search.\n");
  expectRight({addHelpers(),
               beforeTheSearch(R"(if (steps > countFloor() + 1) { std::puts("NO"); continue; })")});
  expectWrongAnswers({addHelpers(), insertBefore("int rows, cols;", "int t;"),
                      beforeTheSearch("t = steps;"),
                      inTheSearch("if (t > countFloor() + 1) return;")});
}

Edit skipSpaceBeforeCells() { return {R"("%c", &maze)", R"(" %c", &maze)"}; }

TEST(Advice, ToSkipNewlinesIsOnlyForALoopOfMCalls) {
  const Edit forgetNewline{"std::getchar();  // The newline after a row.", ""};
  const Edit addSpace = skipSpaceBeforeCells();
  expectSaid(reportAfter({forgetNewline}),
             "if a loop calls scanf(\"%c\", &cell) exactly M times, "
             "use scanf(\" %c\", &cell) in that loop.\n");
  expectRight({addSpace});
  expectRight({forgetNewline, addSpace});

  const Edit scanNewline{forgetNewline.before, R"(char end; std::scanf("%c", &end);)"};
  expectRight({scanNewline, addSpace});
  expectSaid(reportAfter({scanNewline, addSpace, {R"("%c", &end)", R"(" %c", &end)"}}),
             "Your output ");

  // These loops read the newline too, so they call scanf M + 1 times.
  for (const char* condition : {"col <= cols", R"(col == 0 || maze[row][col - 1] != '\n')"}) {
    const Edit readNewline{"col < cols; ++col", condition + std::string("; ++col")};
    expectRight({forgetNewline, readNewline});
    expectSaid(reportAfter({forgetNewline, readNewline, addSpace}, "statement"), "Your output ");
  }
}

// Such a program still prints one answer for each case, and its search is right.
TEST(Advice, ToSkipNewlinesIsAlsoGivenForWrongAnswers) {
  const Edit forgetNewline{"std::getchar();  // The newline after N M T.", ""};
  const std::string report = reportAfter({forgetNewline});
  expectSaid(report, " of 2000 answers are wrong.");
  expectSaid(report, "\nDoes it read a newline as a cell or a row of the maze?\n");
  expectRight({forgetNewline, skipSpaceBeforeCells()});
}

// The program prints each answer with `code`, and ends with _Exit, which flushes nothing.
Edits printingWith(const std::string& header, const std::string& code) {
  return {insertBefore("#include <cstdio>", "#include <cstdlib>\n#include " + header),
          insertBefore("int steps;", "std::atexit([] { std::_Exit(0); });"),
          {R"(std::puts(found ? "YES" : "NO");)", code}};
}

TEST(Advice, ToFlushAfterPrintfOrPutsNeedsNoOtherHeader) {
  for (const std::string print :
       {R"(std::printf(found ? "YES\n" : "NO\n");)", R"(std::puts(found ? "YES" : "NO");)"}) {
    expectSaid(reportAfter(printingWith("<cstdio>", print), "statement"),
               "if you print with printf or puts, flush with fflush(stdout).\n");
    expectRight(printingWith("<cstdio>", print + "fflush(stdout);"));
  }
}

TEST(Advice, ToFlushAfterCoutPrintsNothing) {
  const auto flushingWith = [](const std::string& code) {
    return printingWith("<iostream>", R"(std::cout << (found ? "YES\n" : "NO\n");)" + code);
  };
  expectSaid(reportAfter(flushingWith(""), "statement"),
             "if you print with cout, flush with std::cout.flush().\n");
  expectRight(flushingWith("std::cout.flush();"));
  expectSaid(reportAfter(flushingWith("std::cout << std::endl;")), "blank lines");
}

TEST(Advice, OnDeadEndsIsOnlyForUnvisitedCells) {
  expectSaid(readFile("README.md"),
             "it cannot use an unvisited floor cell that has fewer than two usable neighbours. "
             "The door, the walker's own cell and unvisited floor cells are all usable.");
  // The walker's own cell is marked, but it is usable for the next cell.
  expectRight({addHelpers(), insertBefore("walk(nextRow", R"(
    if (isFloor(nextRow, nextCol) && countBeside(nextRow, nextCol, isUsable) + 1 < 2) continue;)")});
  expectWrongAnswers({addHelpers(), inTheSearch(R"(
    if (maze[row][col] == '.' && countBeside(row, col, isUsable) < 2) return;)")});
}

TEST(Advice, OnASealedDoorNeedsTwoStepsLeft) {
  expectSaid(readFile("README.md"),
             "If two or more steps are left, the last step starts on an unvisited floor cell "
             "beside the door.");
  const auto pruneIf = [](const std::string& condition) {
    return Edits{addHelpers(), insertBefore("int rows, cols;", "int doorRow, doorCol;"),
                 insertBefore("if (maze[row][col] == 'S')",
                              "if (maze[row][col] == 'D') doorRow = row, doorCol = col;"),
                 inTheSearch("if (" + condition +
                             " && countBeside(doorRow, doorCol, isFloor) == 0) return;")};
  };
  const std::string besideTheDoor = "2 2 1\nSD\nXX\n0 0 0\n";
  expectRight(pruneIf("steps >= 2"));
  EXPECT_EQ(outputOn(besideTheDoor, pruneIf("steps >= 2")), "YES\n");
  EXPECT_EQ(outputOn(besideTheDoor, pruneIf("true")), "NO\n");
}

}  // namespace
}  // namespace support
