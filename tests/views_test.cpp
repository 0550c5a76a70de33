#include "tempter/detail/views.hpp"

#include <gtest/gtest.h>

#include "support/oracle.hpp"

namespace tempter::detail {
namespace {

using support::Rows;

TEST(Views, TurnTheMazeAndSwapItsEnds) {
  const std::vector<Rows> expected{{"S.X", "D.."},     {"D.X", "S.."},     {"..D", "X.S"},
                                   {"..S", "X.D"},     {"DS", "..", ".X"}, {"SD", "..", ".X"},
                                   {"X.", "..", "SD"}, {"X.", "..", "DS"}};
  int attempt = 0;
  for (const Rows& rows : expected) {
    EXPECT_EQ(support::rowsOf(mazeOf(seenIn(viewFor(attempt++), gridOf(expected[0])))), rows);
  }
}

TEST(Views, GiveRoutesBackInTheMazeAsItWas) {
  const Rows rows{"S.X.", "..X.", "...D"};
  for (int attempt = 0; attempt < 8; ++attempt) {
    const Grid seen = seenIn(viewFor(attempt), gridOf(rows));
    Route route = Solver(mazeOf(seen)).route(7);
    undo(viewFor(attempt), seen, route);
    EXPECT_TRUE(support::isRoute({rows, 7}, route)) << attempt;
  }
}

TEST(Views, TheSweepGetsTheShortSideOnTopAndTheEndsLast) {
  const auto swept = [](const Rows& rows) {
    return support::rowsOf(mazeOf(seenIn(bestViewForSweep(gridOf(rows)), gridOf(rows))));
  };
  EXPECT_EQ(swept({"SD.", "...", "..."}), (Rows{"...", "...", ".DS"}));
  EXPECT_EQ(swept({"....", "SD.."}), (Rows{"..", "..", ".D", ".S"}));
}

}  // namespace
}  // namespace tempter::detail
