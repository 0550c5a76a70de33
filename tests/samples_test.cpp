// The samples are fair to a correct solution, and each catches the mistake it is named after.
#include <gtest/gtest.h>

#include "support/contest_solution.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"

namespace support {
namespace {

constexpr long kFastCalls = 1000000;
constexpr long kSlowCalls = 100 * kFastCalls;

std::string input(const std::string& name) { return readFile("samples/" + name + ".in"); }
std::string output(const std::string& name) { return readFile("samples/" + name + ".out"); }

TEST(Samples, AreSmallPairsOfFiles) {
  std::size_t bytes = 0;
  const auto names = inputsIn("samples");
  for (const std::string& name : names)
    bytes += readFile(name + ".in").size() + readFile(name + ".out").size();
  EXPECT_LT(bytes, 100000U);
  const std::filesystem::directory_iterator folder(pathTo("samples"));
  EXPECT_EQ(static_cast<std::size_t>(std::distance(folder, {})), 2 * names.size());
}

TEST(Samples, KeepToTheStatement) {
  for (const std::string& name : inputsIn("samples")) {
    std::string plain;
    for (const auto& [rows, steps] : parse(readFile(name + ".in"))) {
      EXPECT_TRUE(height(rows) >= 2 && height(rows) <= 6 && width(rows) >= 2 && width(rows) <= 6 &&
                  steps >= 1 && steps <= 49)
          << name;
      plain += text({rows, steps});
    }
    EXPECT_EQ(readFile(name + ".in") == plain + "0 0 0\n", name != "samples/white-space") << name;
  }
}

TEST(Samples, PassACorrectSolutionQuickly) {
  for (const std::string& name : inputsIn("samples")) {
    ContestSolution solution(Mistake::kNone, name == "samples/broad" ? kSlowCalls / 4 : kFastCalls);
    EXPECT_EQ(solution.answers(readFile(name + ".in")), readFile(name + ".out")) << name;
    EXPECT_FALSE(solution.timedOut()) << name;
  }
}

TEST(Samples, CatchWrongAnswers) {
  const std::vector<std::pair<std::string, Mistake>> mistakes{
      {"reenters-start", Mistake::kReentersStart},  {"stale-state", Mistake::kStaleState},
      {"stale-border", Mistake::kStaleBorder},      {"at-most-t", Mistake::kAtMostT},
      {"shortest-path", Mistake::kShortestPath},    {"swapped-sizes", Mistake::kSwappedSizes},
      {"no-bounds-check", Mistake::kNoBoundsCheck}, {"through-door", Mistake::kThroughDoor},
      {"white-space", Mistake::kWhiteSpace}};
  for (const auto& [name, mistake] : mistakes) {
    ContestSolution solution(mistake, kSlowCalls);
    EXPECT_NE(solution.answers(input(name)), output(name)) << name;
    EXPECT_FALSE(solution.timedOut()) << name;
  }
}

TEST(Samples, CatchSlowSolutions) {
  const std::vector<std::pair<std::string, Mistake>> mistakes{
      {"no-parity", Mistake::kNoParity},
      {"no-cell-count", Mistake::kNoCellCount},
      {"search-after-success", Mistake::kSearchAfterSuccess}};
  for (const auto& [name, mistake] : mistakes) {
    ContestSolution solution(mistake, kSlowCalls);
    solution.answers(input(name));
    EXPECT_TRUE(solution.timedOut()) << name;
  }
}

TEST(Samples, TheBroadFileComesFromItsSeed) {
  Generator random(1010);
  std::string expected;
  for (int i = 0; i < 1000; ++i) {
    Puzzle puzzle = random.mixed();
    if (i % 4 != 0) puzzle.steps = random.between(1, floorCells(puzzle.rows) + 2);  // More of YES.
    expected += text(puzzle);
  }
  EXPECT_EQ(input("broad"), expected + "0 0 0\n");
}

}  // namespace
}  // namespace support
