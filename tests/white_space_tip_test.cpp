// The tip for harsh/white-space.in must mend every common way to read a maze. Each reader in the
// table takes the place of the one in data/plain.cpp, and is then changed as the tip says.
#include <gtest/gtest.h>

#include "support/plain_program.hpp"

namespace support {
namespace {

struct MazeReader {
  std::string name;
  Edits changeCalls;   // What the tip's sentences on scanf and cin ask for.
  Edits dropNewlines;  // What its sentences on newlines ask for.
  bool needsBoth;      // The first change alone makes it wrong on clean input.
  std::string code;    // It reads the rows of one case, and finds S.
};

std::ostream& operator<<(std::ostream& out, const MazeReader& reader) { return out << reader.name; }

constexpr bool kNeedsBoth = true, kCallsAreEnough = false;

Edit erase(const std::string& code) { return {code, ""}; }

std::vector<MazeReader> rowReaders() {
  const Edit scanRow{"fgets(line, 80, stdin);", R"(scanf("%s", line);)"};
  const Edit dropGetchar = erase("getchar();"), dropCut = erase("line[strlen(line) - 1] = 0;");
  const Edit streamRow{"getline(cin, text);", "cin >> text;"};
  return {
      {"FgetsWithStrlen", {scanRow}, {dropGetchar}, kCallsAreEnough, R"(
        getchar();
        for (int row = 0; row < rows; ++row) {
          char line[80];
          fgets(line, 80, stdin);
          for (size_t col = 0; col < strlen(line); ++col) store(row, col, line[col]);
        })"},
      {"FgetsThatCutsOffTheNewline", {scanRow}, {dropGetchar, dropCut}, kNeedsBoth, R"(
        getchar();
        for (int row = 0; row < rows; ++row) {
          char line[80];
          fgets(line, 80, stdin);
          line[strlen(line) - 1] = 0;
          for (int col = 0; col < cols; ++col) store(row, col, line[col]);
        })"},
      {"GetlineWithFind", {streamRow}, {erase("cin.ignore();")}, kCallsAreEnough, R"(
        cin.ignore();
        for (int row = 0; row < rows; ++row) {
          string text;
          getline(cin, text);
          text.copy(maze[row], cols);
          if (text.find('S') != string::npos) startRow = row, startCol = text.find('S');
        })"},
  };
}

std::vector<MazeReader> cellReaders() {
  const Edit scanCell{R"("%c", &cell)", R"(" %c", &cell)"};
  const Edit scanSpare{R"("%c", &spare)", R"(" %c", &spare)"};
  const Edit dropSpare = erase(R"(scanf(" %c", &spare);)"), dropGetchar = erase("getchar();");
  const Edit streamCell{"cin.get(cell);", "cin >> cell;"};
  const Edit startAtOne{"col = 0; col <= cols", "col = 1; col <= cols"};
  const Edit countCells{R"(scanf(" %c", &cell) == 1 && cell != '\n')",
                        R"(col < cols && scanf(" %c", &cell) == 1)"};
  return {
      {"ScanfWithGetchar", {scanCell}, {dropGetchar}, kCallsAreEnough, R"(
        for (int row = 0; row < rows; ++row) {
          getchar();
          for (int col = 0; col < cols; ++col) {
            scanf("%c", &cell);
            store(row, col, cell);
          }
        })"},
      {"ScanfWithASpareCall", {scanCell, scanSpare}, {dropSpare}, kNeedsBoth, R"(
        for (int row = 0; row < rows; ++row) {
          char spare;
          scanf("%c", &spare);
          for (int col = 0; col < cols; ++col) {
            scanf("%c", &cell);
            store(row, col, cell);
          }
        })"},
      {"ScanfWithTheNewlineInColumnZero", {scanCell}, {startAtOne}, kNeedsBoth, R"(
        for (int row = 0; row < rows; ++row) {
          for (int col = 0; col <= cols; ++col) {
            scanf("%c", &cell);
            if (col > 0) store(row, col - 1, cell);
          }
        })"},
      {"ScanfUpToTheNewline", {scanCell}, {countCells, dropGetchar}, kNeedsBoth, R"(
        getchar();
        for (int row = 0; row < rows; ++row) {
          for (int col = 0; scanf("%c", &cell) == 1 && cell != '\n'; ++col) store(row, col, cell);
        })"},
      {"CinGet", {streamCell}, {erase("cin.get();")}, kCallsAreEnough, R"(
        for (int row = 0; row < rows; ++row) {
          cin.get();
          for (int col = 0; col < cols; ++col) {
            cin.get(cell);
            store(row, col, cell);
          }
        })"},
  };
}

// The edits that put this reader into plain.cpp, and then the changes that follow.
Edits programWith(const MazeReader& reader, const std::vector<Edits>& changes = {}) {
  const std::string plain = readFile("tests/data/plain.cpp");
  const std::size_t start = plain.find("std::getchar();"), end = plain.find("found = false;");
  Edits edits{{plain.substr(start, end - start), R"(
    char cell = 0;
    const auto store = [&](int row, int col, char symbol) {
      if (col < 8) maze[row][col] = symbol;  // A reader that is out of step must not overrun.
      if (col < 8 && symbol == 'S') startRow = row, startCol = col;
    };)" + reader.code},
              {"<cstdio>", "<cstdio>\n#include <cstring>\nusing namespace std;"}};
  if (reader.code.find("cin") != std::string::npos) {
    edits.push_back({"<cstdio>", "<cstdio>\n#include <iostream>\n#include <string>"});
    edits.push_back(
        {R"(std::scanf("%d%d%d", &rows, &cols, &steps) == 3)", "cin >> rows >> cols >> steps"});
  }
  for (const Edits& change : changes) edits.insert(edits.end(), change.begin(), change.end());
  return edits;
}

bool isRightOn(const std::string& name, const Edits& edits) {
  return outputOn(readFile(name + ".in"), edits) == readFile(name + ".out");
}

class WhiteSpaceTip : public testing::TestWithParam<MazeReader> {};

TEST_P(WhiteSpaceTip, MendsTheReader) {
  const std::string advice = readFile("tests/advice.cmake");
  for (const char* sentence :
       {R"(If you read a whole row at a time, use scanf(\"%s\", row) or cin >> row.)",
        R"(If you read one cell at a time, use scanf(\" %c\", &cell) or cin >> cell.)",
        "If a loop ends at one, make it end after M cells instead.",
        "Remove any code that reads a newline or cuts one off."}) {
    expectSaid(advice, sentence);
  }
  const MazeReader& reader = GetParam();
  const std::string whiteSpace = "samples/harsh/white-space";
  std::set<std::string> names = inputsIn("samples");
  expectRight(programWith(reader), names);
  EXPECT_FALSE(isRightOn(whiteSpace, programWith(reader)));

  EXPECT_EQ(isRightOn("samples/statement", programWith(reader, {reader.changeCalls})),
            !reader.needsBoth);

  names.insert(whiteSpace);
  expectRight(programWith(reader, {reader.changeCalls, reader.dropNewlines}), names);
}

INSTANTIATE_TEST_SUITE_P(Rows, WhiteSpaceTip, testing::ValuesIn(rowReaders()));
INSTANTIATE_TEST_SUITE_P(Cells, WhiteSpaceTip, testing::ValuesIn(cellReaders()));

}  // namespace
}  // namespace support
