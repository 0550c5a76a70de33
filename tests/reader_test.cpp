// The reader together with its decoder.
#include "cli/reader.hpp"

#include <gtest/gtest.h>

#include "support/styles.hpp"
#include "support/trickle.hpp"

namespace tempter::detail {
namespace {

using namespace std::string_literals;

using support::encoded;
using support::readBack;
using support::someCases;

// Some of the cases end as a file from cmd.exe's copy does, with or without a line end.
std::string withCtrlZ(const std::string& plain, support::Generator& random) {
  const char* const joins[] = {"\n", "\n", "\n\x1A", "\x1A", "\x1A\x1A\n"};
  std::string text;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const bool isBetweenCases = plain[at] == '\n' && isDigit(plain[at + 1]);
    text += isBetweenCases ? joins[random.between(0, 4)] : plain.substr(at, 1);
  }
  return text;
}

// A whole file: the restyled cases and one of the endings, in one of the encodings.
std::string restyledFile(const std::string& plain, support::Generator& random) {
  std::u16string text = support::restyled(withCtrlZ(plain, random), random);
  const std::u16string end = support::pick({u"\n", u"\r\n", u"\r"}, random);
  text += support::pick({u"", u"\x1A", u"0 0 0", u"0 0 0" + end + u"NO 1 #"}, random);
  return encoded(text, support::kEncodings[random.between(0, 3)]);
}

TEST(Reader, ReadsEveryMixtureOfFormsInAnyChunks) {
  support::Generator random(12);
  for (int round = 0; round < 1000; ++round) {
    const std::string plain = someCases(round % 50 == 0 ? 4000 : 5, random);
    const std::string input = restyledFile(plain, random);
    ASSERT_EQ(readBack(input), plain) << quote(input);
    ASSERT_EQ(readBack(input, static_cast<std::size_t>(random.between(1, 60))), plain)
        << quote(input);
  }
}

TEST(Reader, AnswersOrRefusesMutatedInputAlikeOnBothPaths) {
  support::Generator random(13);
  const std::string likely = "SDX.sdx 0123456789\n\r\t-\x1A\xC2\xA0\xE2\xFE\xFF\0"s;
  int refused = 0;
  for (int round = 0; round < 10000; ++round) {
    std::string input = someCases(4, random);
    if (round % 3 == 0) input = restyledFile(input, random);
    const auto below = [&](std::size_t size) {
      return static_cast<std::size_t>(random.between(0, static_cast<int>(size) - 1));
    };
    for (int edits = random.between(1, 3); edits > 0; --edits) {
      const char byte =
          round % 4 == 0 ? static_cast<char>(below(256)) : likely[below(likely.size())];
      const std::size_t place = below(input.size()), erased = below(3);
      input.replace(place, erased, below(3), byte);
    }
    const std::string result = readBack(input);
    ASSERT_EQ(result, readBack(input, 1)) << quote(input);
    ASSERT_EQ(result, readBack(input, 2 + below(60))) << quote(input);
    const std::size_t error = result.find("line ");
    refused += error != std::string::npos ? 1 : 0;
    for (const auto& puzzle : support::parse(result.substr(0, error)))
      ASSERT_NO_THROW(Maze{puzzle.rows});
    for (const char c : result) ASSERT_TRUE(c == '\n' || (c >= ' ' && c <= '~')) << quote(input);
  }
  EXPECT_GT(refused, 1000);
  EXPECT_LT(refused, 9900);
}

TEST(Reader, UsesTheFastPathForEveryPlainCase) {
  support::Generator random(17);
  for (const char* lineEnd : {"\n", "\r\n"}) {
    std::string input;
    for (int i = 0; i < 1000; ++i) {
      for (const char c : support::text(random.mixed()) + (i % 2 == 0 ? "\n" : "")) {
        input += c == '\n' ? lineEnd : std::string{c};
      }
    }
    support::Trickle source(input);
    SkippedLines skipped;
    Reader reader(source, skipped);
    for (int i = 0; i < 1000; ++i) ASSERT_TRUE(reader.next());
    EXPECT_EQ(reader.generalReads(), 0);
    EXPECT_FALSE(reader.next());
    EXPECT_EQ(reader.generalReads(), 1);
  }
}

TEST(Reader, TheFastPathWaitsForTheNextLine) {
  support::Trickle source("4 5 7\nS....\n.....\n.....\n....D\n", 6);
  SkippedLines skipped;
  Reader reader(source, skipped);
  EXPECT_TRUE(reader.next());
  EXPECT_EQ(reader.generalReads(), 0);
}

TEST(Reader, TakesEveryKindOfSpace) {
  for (const char16_t space : u"\t\v\f\x1A\u00A0\u2000\u2005\u200A\u200B\u202F\u3000\uFEFF"s) {
    std::u16string input = u" 1 2 1 S D ";
    std::replace(input.begin(), input.end(), u' ', space);
    for (const auto encoding : support::kEncodings) {
      EXPECT_EQ(readBack(encoded(input, encoding)), "1 2 1\nSD\n") << int{space};
    }
  }
}

TEST(Reader, TakesAFileThatEndsWithCtrlZ) {
  for (const std::u16string text :
       {u"1 2 1\nSD\n", u"1 2 1\nSD", u"1 2 1\nS D", u"1 2 1\nSD\n// end"}) {
    for (const auto encoding : support::kEncodings) {
      for (const std::u16string& end : {u"\x1A"s, u"\x1A\x1A\x1A"s, u"\x1A\r\n"s, u"\x1A\0\0\0"s}) {
        const std::string input = encoded(text + end, encoding);
        EXPECT_EQ(readBack(input), "1 2 1\nSD\n") << quote(input);
      }
      const std::string withOneByte = encoded(text, encoding) + '\x1A';  // In UTF-16 it is odd.
      EXPECT_EQ(readBack(withOneByte), "1 2 1\nSD\n") << quote(withOneByte);
    }
  }
}

TEST(Reader, ReadsOnAfterCtrlZ) {
  for (const std::string& join : {"\x1A"s, "// end\x1A\n"s, "\x1A\0\0\n"s}) {
    EXPECT_EQ(readBack("1 2 1\nSD\n" + join + "1 2 2\nSD\n"), "1 2 1\nSD\n1 2 2\nSD\n")
        << quote(join);
  }
  EXPECT_EQ(readBack("1 2 1\nSD\n\x1A..\n"),
            "1 2 1\nSD\nline 3 (case 2): expected N, found a maze row");
}

TEST(Reader, TakesGbkSpacesAndEllipses) {
  EXPECT_EQ(readBack("1 5 4\xA1\xA1S\xA1\xAD\xA1\xA1"
                     "D"),
            "1 5 4\nS...D\n");
}

TEST(Reader, TakesALatinOneNoBreakSpace) { EXPECT_EQ(readBack("1 2 1\xA0SD"), "1 2 1\nSD\n"); }

TEST(Reader, TakesFreeLineBreaksAndJoinedFiles) {
  EXPECT_EQ(readBack("2\n2\n\n01 SD ..\n"), "2 2 1\nSD\n..\n");
  EXPECT_EQ(readBack("1 2 1\nSD1 2 3\nDS\n\xEF\xBB\xBF"
                     "1 2 5\nSD"),
            "1 2 1\nSD\n1 2 3\nDS\n1 2 5\nSD\n");
}

TEST(Reader, CapsAHugeTimeAndKeepsItsParity) {
  EXPECT_EQ(readBack("1 2 99999999999999999 SD"), "1 2 99999999999999999\nSD\n");
  EXPECT_EQ(readBack("1 2 18446744073709551617 SD"), "1 2 100000000000000001\nSD\n");
  EXPECT_EQ(readBack("1 2 " + std::string(100000, '8') + " SD"), "1 2 100000000000000000\nSD\n");
}

TEST(Reader, DoesNotReadAgainAfterTheEnd) {
  support::Trickle source("");  // It throws if it is.
  Decoder text(source);
  EXPECT_EQ(text.peek(), kEnd);
  EXPECT_EQ(text.peek(), kEnd);
}

TEST(Reader, SaysHowItCountsAnEllipsisInARowOfTheWrongLength) {
  const std::string hint = "; its ellipsis (U+2026) counts as three dots";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"1 4 1\nSD…\n", "line 2 (case 1): row 1 has 5 cells, expected 4" + hint},
      {"1 6 1\nSD…\n", "line 2 (case 1): row 1 has 5 cells, expected 6" + hint},
      {"1 2 1\nS D …\n", "line 2 (case 1): row 1 has 5 cells, expected 2" + hint},
      {"2 4 1\nS … D\n", "line 2 (case 1): row 1 has 5 cells, expected 4" + hint},
      {"2 4 1\nS…\nD.\n", "line 3 (case 1): row 2 has 2 cells, expected 4"},
      {"1 5 1 S…D 1 3 1 SD\n", "1 5 1\nS...D\nline 1 (case 2): row 1 has 2 cells, expected 3"},
  };
  for (const auto& [input, message] : faults) EXPECT_EQ(readBack(input), message);
}

TEST(Reader, SaysWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "line 1 (case 1): expected N, found the end of the input"},
      {"Title\n", "line 1 (case 1): expected N, found the end of the input"},
      {"0 0", "line 1 (case 1): expected T, found the end of the input"},
      {"0 0\n", "line 1 (case 1): expected T, found the end of the input"},
      {"\n0 0\r\n \r\n", "line 2 (case 1): expected T, found the end of the input"},
      {"2 2 1\nSD\n",
       "line 2 (case 1): expected S, D, X or . in row 2, found the end of the input"},
      {"0 0 1", "line 1 (case 1): N is 0, but only 0 0 0 ends the input"},
      {"2 0 1", "line 1 (case 1): M is 0, but only 0 0 0 ends the input"},
      {"2 11 1", "line 1 (case 1): M is above the limit of 10"},
      {"2 -x", "line 1 (case 1): expected M, found '-'"},
      {"1 3 1\r\nSDS", "line 2 (case 1): a second S"},
      {"2 2 1\rS\rD\r..", "line 2 (case 1): row 1 has 1 cell, expected 2"},
      {"2 2 1\nSD..\n", "line 2 (case 1): row 1 has 4 cells, expected 2"},
      {"2 2 1\nS D .\n. .\n", "line 2 (case 1): row 1 has 3 cells, expected 2"},
      {"2 2 1\nS D\n. . .\n", "line 3 (case 1): row 2 has 3 cells, expected 2"},
      {"1 2 1\nSD" + std::string(5000, '.'),
       "line 2 (case 1): row 1 has at least 1000 cells, expected 2"},
      {"1 2 1\nSD\x1B", "line 2 (case 1): expected S, D, X or . in row 1, found '\\x1B'"},
      {"1 2 1 S D 1 3 2 SD\n", "1 2 1\nSD\nline 1 (case 2): row 1 has 2 cells, expected 3"},
      {"2 2 1\nS D\n.\n", "line 3 (case 1): row 2 has 1 cell, expected 2"},
      {"1 2 1\nS D .#", "line 2 (case 1): expected N, found a mistyped row or a note with a dot"},
      {"4 ４", "line 1 (case 1): expected M, found a full-width character (U+FF14)"},
      {encoded(u"4\r\n４", support::kUtf16Little),
       "line 2 (case 1): expected M, found a full-width character (U+FF14)"},
      {"4 é", "line 1 (case 1): expected M, found U+00E9"},
      {"4 \xE9", "line 1 (case 1): expected M, found '\\xE9'"},
      {"4 \xC7\xEB", "line 1 (case 1): expected M, found '\\xC7\\xEB'"},
      {"4 \U0001F9B4", "line 1 (case 1): expected M, found U+1F9B4"},
      {encoded(u"4 \U0001F9B4", support::kUtf16Big), "line 1 (case 1): expected M, found U+1F9B4"},
      {"4 \xE0\x80\xB4", "line 1 (case 1): expected M, found '\\xE0'"},  // An overlong 4.
  };
  for (const auto& [input, message] : faults) EXPECT_EQ(readBack(input), message);
}

}  // namespace
}  // namespace tempter::detail
