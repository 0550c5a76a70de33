#include "cli/explain.hpp"

#include <gtest/gtest.h>

#include "support/oracle.hpp"

namespace tempter::detail {
namespace {

std::string report(const support::Rows& rows, long long steps) {
  return explain({1, Maze(rows), steps});
}

TEST(Explain, SaysWhenTheDoorCannotBeReached) {
  EXPECT_EQ(report({"SXD"}, 2),
            "Case 1: 1 x 3, T = 2: NO\n  The door cannot be reached.\n  Possible T: none\n");
}

TEST(Explain, GivesTheSimplestTrueReason) {
  const std::vector<std::pair<int, std::string>> reasons{
      {0, "The shortest route takes 1 step."},
      {2, "The parity is wrong: every route takes an odd number of steps."},
      {3, "No route takes exactly 3 steps."},
      {8, "The parity is wrong: every route takes an odd number of steps."},
      {9, "The longest route takes 7 steps."},
  };
  for (const auto& [steps, reason] : reasons) {
    EXPECT_EQ(report({"SD.", ".X.", "..."}, steps), "Case 1: 3 x 3, T = " + std::to_string(steps) +
                                                        ": NO\n  " + reason +
                                                        "\n  Possible T: 1 7\n");
  }
}

TEST(Explain, ShowsAHugeTimeAsABound) {
  EXPECT_EQ(report({"SD"}, kHugeSteps - 1),
            "Case 1: 1 x 2, T = 99999999999999999: NO\n"
            "  The longest route takes 1 step.\n  Possible T: 1\n");
  EXPECT_EQ(report({"S.D"}, kHugeSteps),
            "Case 1: 1 x 3, T >= 100000000000000000: NO\n"
            "  The longest route takes 2 steps.\n  Possible T: 2\n");
  EXPECT_EQ(report({"S.D"}, kHugeSteps + 1),
            "Case 1: 1 x 3, T >= 100000000000000000: NO\n"
            "  The parity is wrong: every route takes an even number of steps.\n  Possible T: 2\n");
}

TEST(Explain, AlignsTwoDigitSteps) {
  EXPECT_EQ(
      report({"S....", "XXXX.", "D...."}, 10),
      "Case 1: 3 x 5, T = 10: YES\n  S 1 2 3 4\n  X X X X 5\n  D 9 8 7 6\n  Possible T: 10\n");
  EXPECT_EQ(report({"S.....", "XXXXX.", ".D...."}, 11),
            "Case 1: 3 x 6, T = 11: YES\n"
            "   S  1  2  3  4  5\n"
            "   X  X  X  X  X  6\n"
            "   .  D 10  9  8  7\n"
            "  Possible T: 11\n");
}

TEST(Explain, DrawsRoutesThatReplay) {
  support::Generator random(14);
  for (int round = 0; round < 300; ++round) {
    const support::Rows rows = random.mazeOfAtMost(60, 20);
    for (const int steps : Solver(Maze(rows)).possibleSteps()) {
      std::istringstream in(report(rows, steps));
      std::string word;
      std::getline(in, word);
      std::vector<Cell> route(static_cast<std::size_t>(steps) + 1, support::find(rows, 'S'));
      route.back() = support::find(rows, 'D');
      for (int i = 0; i < support::height(rows) * support::width(rows); ++i) {
        const Cell cell{i / support::width(rows), i % support::width(rows)};
        in >> word;
        if (word != std::string{support::at(rows, cell.row, cell.col)})
          route.at(std::stoul(word)) = cell;
      }
      ASSERT_TRUE(support::isRoute({rows, steps}, route)) << in.str();
    }
  }
}

}  // namespace
}  // namespace tempter::detail
