// The helpers that give one input in several forms. The product gives the same answers for each
// form, so no other test would notice if a helper lost a form or ignored the choice.
#include <gtest/gtest.h>

#include <set>

#include "support/program.hpp"
#include "support/trickle.hpp"

namespace support {
namespace {

using namespace std::string_literals;

using Texts = std::vector<std::string>;

TEST(Support, WritesTextInFourEncodings) {
  Texts texts;
  for (const Encoding encoding : kEncodings) texts.push_back(encoded(u"…S", encoding));
  EXPECT_EQ(texts, (Texts{"\xE2\x80\xA6S", "\xEF\xBB\xBF\xE2\x80\xA6S", "\xFF\xFE\x26\x20S\0"s,
                          "\xFE\xFF\x20\x26\0S"s}));
}

TEST(Support, HandsOutBytesInPiecesOfTheGivenSize) {
  const auto piecesOf = [](std::size_t chunk) {
    Trickle source("S.XD", chunk);
    Texts pieces;
    char piece[8];
    while (const std::size_t size = source.read(piece, sizeof piece)) {
      pieces.emplace_back(piece, size);
    }
    return pieces;
  };
  EXPECT_EQ(piecesOf(1), (Texts{"S", ".", "X", "D"}));
  EXPECT_EQ(piecesOf(3), (Texts{"S.X", "D"}));
}

TEST(Support, FeedsAProgramFromAFileOrFromAPipe) {
  const Texts command{"sh", "-c", "if test -p /dev/stdin; then echo pipe; else echo file; fi"};
  EXPECT_EQ(runCommand(command, "", Feed::kRedirected), Result("file\n", "", 0));
  EXPECT_EQ(runCommand(command, "", Feed::kPiped), Result("pipe\n", "", 0));
}

TEST(Support, DrawsMixedCasesAcrossTheProblemsRange) {
  Generator random(1);
  std::set<std::pair<int, int>> shapes;
  std::set<int> times;
  for (int round = 0; round < 2000; ++round) {
    const auto [rows, steps] = random.mixed();
    shapes.emplace(height(rows), width(rows));
    times.insert(steps);
  }
  EXPECT_EQ(shapes.size(), 5U * 5U);
  EXPECT_EQ(times.size(), 49U);
}

}  // namespace
}  // namespace support
