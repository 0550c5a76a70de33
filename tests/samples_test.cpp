// The samples are fair to a correct solution, and each catches the mistake it is named after.
#include <gtest/gtest.h>

#include "support/contest_solution.hpp"
#include "support/fair_cases.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace support {
namespace {

// A judge's second allows some tens of millions of calls, even without optimisation.
constexpr long kFastCalls = 2000000;
constexpr long kSlowCalls = 100000000;

std::string input(const std::string& name) { return readFile("samples/" + name + ".in"); }

std::vector<std::pair<std::string, Mistake>> wrongAnswerFiles() {
  return {
      {"reenters-start", Mistake::kReentersStart},
      {"through-door", Mistake::kThroughDoor},
      {"at-most-t", Mistake::kAtMostT},
      {"shortest-path", Mistake::kShortestPath},
      {"swapped-sizes", Mistake::kSwappedSizes},
      {"no-bounds-check", Mistake::kNoBoundsCheck},
      {"stale-state", Mistake::kStaleState},
      {"stale-border", Mistake::kStaleBorder},
      {"stale-door", Mistake::kStaleDoor},
      {"never-marks", Mistake::kNeverMarks},
      {"never-unmarks", Mistake::kNeverUnmarks},
      {"pruning-ends-case", Mistake::kPruningEndsCase},
      {"remembers-failure", Mistake::kRemembersFailure},
      {"cell-count", Mistake::kCellCountOffByOne},
      {"every-cell", Mistake::kCellCountOffByOne},
      {"longest-route", Mistake::kNoRouteAbove33},
      {"beyond-32-cells", Mistake::kMarksWrapAt32},
      {"beyond-32-cells", Mistake::kMarksLostAt32},
      {"harsh/white-space", Mistake::kWhiteSpace},
  };
}

std::vector<std::pair<std::string, Mistake>> speedFiles() {
  return {{"harsh/no-parity", Mistake::kNoParity},
          {"harsh/no-cell-count", Mistake::kNoCellCount},
          {"harsh/search-after-success", Mistake::kSearchAfterSuccess}};
}

TEST(Samples, EachFileIsTriedAndNoMistakeIsLost) {
  std::set<std::string> names{"samples/statement", "samples/broad"};  // Not made for one mistake.
  std::set<Mistake> mistakes{Mistake::kRemembers32Marks};             // It has its own test.
  for (const auto& files : {wrongAnswerFiles(), speedFiles()}) {
    for (const auto& [name, mistake] : files) {
      names.insert("samples/" + name);
      mistakes.insert(mistake);
    }
  }
  EXPECT_EQ(names, allSamples());
  EXPECT_EQ(mistakes.size(), 22U) << "the number of different mistakes that this file tries";
}

TEST(Samples, AreSmallPairsOfFiles) {
  std::size_t bytes = 0;
  for (const char* folder : {"samples", "samples/harsh"}) {
    for (const auto& [extension, partner] : {std::pair{".in", ".out"}, {".out", ".in"}}) {
      for (const std::string& name : namesIn(folder, extension)) {
        EXPECT_TRUE(std::filesystem::exists(pathTo(name + partner)))
            << name << extension << " has no " << partner << " file";
        bytes += readFile(name + extension).size();
      }
    }
  }
  EXPECT_LT(bytes, 150000U);
}

TEST(Samples, AreEachExplainedInTheReference) {
  const std::string reference = readFile("tests/README.md");
  const std::size_t start = reference.find("## What each sample catches");
  const std::string section = reference.substr(start, reference.find("\n## ", start) - start);
  for (const std::string& name : allSamples()) {
    EXPECT_NE(section.find('`' + name.substr(name.find('/') + 1) + '`'), std::string::npos) << name;
  }
}

TEST(Samples, KeepToTheStatement) {
  for (const std::string& name : allSamples()) {
    std::string plain;
    for (const auto& [rows, steps] : parse(readFile(name + ".in"))) {
      EXPECT_TRUE(height(rows) >= 2 && height(rows) <= 6 && width(rows) >= 2 && width(rows) <= 6 &&
                  steps >= 1 && steps <= 49)
          << name;
      plain += text({rows, steps});
    }
    const bool isPlain = readFile(name + ".in") == plain + "0 0 0\n";
    EXPECT_EQ(isPlain, name != "samples/harsh/white-space") << name;
  }
}

TEST(Samples, TheWorstCaseCountsEveryFailureAndOneSuccess) {
  const Rows rows{"SD", ".."};
  EXPECT_EQ(WorstCase({rows, 1}, 100).cells(), 3) << "S, the failing step down, then D";
  EXPECT_EQ(WorstCase({rows, 5}, 100).cells(), 5) << "the whole tree";
  EXPECT_EQ(WorstCase({{"S.", ".D"}, 2}, 100).cells(), 3) << "either move succeeds";
  EXPECT_TRUE(WorstCase({rows, 5}, 4).gaveUp());
}

TEST(Samples, PassASearchWithoutPruningsQuicklyInAnyMoveOrder) {
  for (const std::string& name : inputsIn("samples")) {
    long cells = 0;
    for (const Puzzle& puzzle : parse(readFile(name + ".in"))) {
      const WorstCase worst(puzzle, kSlowCalls);
      ASSERT_FALSE(worst.gaveUp()) << name;
      cells += worst.cells();
    }
    EXPECT_LT(cells, kFastCalls) << name;
  }
}

TEST(Samples, PassASearchThatListsEveryWalk) {
  EXPECT_EQ(callsToListEveryWalk({"SD", ".."}), 1 + 3 * 4) << "S, and four from each cell but D";
  for (const std::string& name : inputsIn("samples")) {
    long calls = 0;
    for (const Puzzle& puzzle : parse(readFile(name + ".in"))) {
      calls += callsToListEveryWalk(puzzle.rows);
    }
    EXPECT_LT(calls, 50000000) << name;
  }
}

TEST(Samples, PassACorrectSolutionQuicklyHarshOnesIncluded) {
  for (const std::string& name : allSamples()) {
    ContestSolution solution(Mistake::kNone, kFastCalls);
    const std::string answers = solution.answers(readFile(name + ".in"));
    EXPECT_EQ(answers, readFile(name + ".out")) << name;
    EXPECT_EQ(std::get<int>(run({"--check", pathTo(name + ".in")}, answers)), 0) << name;
    EXPECT_FALSE(solution.timedOut()) << name;
  }
}

std::vector<ContestSolution> solutionsInEveryMoveOrder(Mistake mistake, ShortKey key = {}) {
  std::vector<ContestSolution> solutions;
  for (const MoveOrder& order : everyMoveOrder()) {
    solutions.emplace_back(mistake, kFastCalls, order, key);
  }
  return solutions;
}

// A right search gives the same answers in any order, so only its calls can show the order.
TEST(Samples, AreTriedIn24DifferentMoveOrders) {
  const std::string cases = input("broad");
  const std::string answers = readFile("samples/broad.out");
  std::set<long> callCounts;
  for (ContestSolution& solution : solutionsInEveryMoveOrder(Mistake::kNone)) {
    EXPECT_EQ(solution.answers(cases), answers);
    callCounts.insert(solution.calls());
  }
  EXPECT_EQ(callCounts.size(), 24U) << "each order must change the search in its own way";
}

// Gives the number of calls that the search made, in all the orders together.
long expectCaughtInAnyMoveOrder(const std::string& name, Mistake mistake, ShortKey key = {}) {
  // A reader that trips on white space also loses count of the cases.
  const std::string finding = mistake == Mistake::kWhiteSpace
                                  ? "The first difference"
                                  : "wrong. The smallest wrong case is case";
  const std::string cases = input(name);
  long calls = 0;
  for (ContestSolution& solution : solutionsInEveryMoveOrder(mistake, key)) {
    const auto [report, error, status] = checkSample(name, solution.answers(cases));
    EXPECT_EQ(status, 3) << name;
    EXPECT_NE(report.find(finding), std::string::npos) << name;
    EXPECT_FALSE(solution.timedOut()) << name;
    calls += solution.calls();
  }
  return calls;
}

TEST(Samples, CatchWrongAnswersInAnyMoveOrder) {
  for (const auto& [name, mistake] : wrongAnswerFiles()) expectCaughtInAnyMoveOrder(name, mistake);
}

TEST(Samples, CatchEachKeyOf32BitsInAnyMoveOrder) {
  const std::string smallMazes = input("remembers-failure");
  const std::string answers = readFile("samples/remembers-failure.out");
  std::set<long> callCounts;
  for (const ShortKey& key : everyShortKey()) {
    SCOPED_TRACE(testing::Message() << "packing " << key.packing << ", by columns "
                                    << key.isByColumns << ", with steps " << key.hasSteps);
    callCounts.insert(
        expectCaughtInAnyMoveOrder("beyond-32-cells", Mistake::kRemembers32Marks, key));
    for (ContestSolution& solution : solutionsInEveryMoveOrder(Mistake::kRemembers32Marks, key)) {
      EXPECT_EQ(solution.answers(smallMazes), answers)
          << "the key has room for all the marks of a small maze";
      EXPECT_FALSE(solution.timedOut());
    }
  }
  // Some keys give the same answers, but no two keys make the same number of calls.
  EXPECT_EQ(callCounts.size(), 16U) << "each key must change the search in its own way";
}

TEST(Samples, CatchSlowSolutions) {
  for (const auto& [name, mistake] : speedFiles()) {
    ContestSolution solution(mistake, kSlowCalls);
    solution.answers(input(name));
    EXPECT_TRUE(solution.timedOut()) << name;
  }
}

TEST(Samples, TheBroadFileComesFromItsSeed) { EXPECT_EQ(input("broad"), broadSample()); }

TEST(Samples, TheBroadFileShowsATinyMazeForEachMistakeThatSmallMazesHave) {
  const std::set<std::string> needMore{"longest-route", "beyond-32-cells", "harsh/white-space"};
  for (const auto& [name, mistake] : wrongAnswerFiles()) {
    if (needMore.count(name) > 0 || mistake == Mistake::kNeverMarks) continue;  // That one hangs.
    ContestSolution solution(mistake, kSlowCalls);
    const std::string report = reportOn("broad", solution.answers(input("broad")));
    EXPECT_FALSE(solution.timedOut()) << name;
    const std::vector<Puzzle> shown = parse(report.substr(report.find('\n')));
    ASSERT_EQ(shown.size(), 1U) << name << report;
    EXPECT_LE(height(shown[0].rows) * width(shown[0].rows), 9) << name;
  }
}

}  // namespace
}  // namespace support
