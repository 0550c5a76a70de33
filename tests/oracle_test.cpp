#include "support/oracle.hpp"

#include <gtest/gtest.h>

namespace support {
namespace {

TEST(Oracle, CountsTheCornerToCornerWalksOfOeisA007764) {
  std::vector<int> counts;
  for (std::size_t side = 2; side <= 5; ++side) {
    Rows rows(side, std::string(side, '.'));
    rows.front().front() = 'S';
    rows.back().back() = 'D';
    counts.push_back(0);
    forEachWalk(rows, [&](const Rows&, int) { ++counts.back(); });
  }
  EXPECT_EQ(counts, (std::vector<int>{2, 12, 184, 8512}));
}

TEST(Oracle, ReplayRefusesFalseRoutes) {
  const Rows rows{"SD.", "..X"};
  EXPECT_TRUE(isRoute({rows, 3}, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}));
  EXPECT_FALSE(isRoute({rows, 1}, {{0, 0}, {1, 0}, {1, 1}, {0, 1}})) << "too long";
  EXPECT_FALSE(isRoute({rows, 2}, {{0, 0}, {1, 1}, {0, 1}})) << "a jump";
  EXPECT_FALSE(isRoute({rows, 3}, {{0, 0}, {1, 0}, {0, 0}, {0, 1}})) << "back over S";
  EXPECT_FALSE(isRoute({rows, 5}, {{0, 0}, {1, 0}, {1, 1}, {1, 2}, {0, 2}, {0, 1}})) << "a wall";
}

}  // namespace
}  // namespace support
