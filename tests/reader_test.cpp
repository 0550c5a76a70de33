// The reader together with its decoder.
#include "tempter/detail/reader.hpp"

#include <gtest/gtest.h>

#include "support/puzzles.hpp"

namespace tempter::detail {
namespace {

using namespace std::string_literals;

// Hands out its bytes a few at a time, as a pipe may. One at a time defeats the fast path.
class Trickle : public std::streambuf {
public:
  Trickle(std::string bytes, std::size_t chunk) : bytes_(std::move(bytes)), chunk_(chunk) {}

private:
  int_type underflow() override {
    if (sent_ == bytes_.size()) return traits_type::eof();
    char* const first = &bytes_[sent_];
    sent_ = std::min(sent_ + chunk_, bytes_.size());
    setg(first, first, &bytes_[sent_]);
    return traits_type::to_int_type(*first);
  }

  std::string bytes_;
  std::size_t chunk_, sent_ = 0;
};

std::string plainText(const Case& task) {
  const Grid& grid = MazeAccess::grid(task.maze);
  std::ostringstream out;
  out << grid.rows << ' ' << grid.cols << ' ' << task.steps << '\n';
  for (int row = 0; row < grid.rows; ++row) {
    for (int cell = row * kStride; cell < row * kStride + grid.cols; ++cell) {
      const char other = grid.floor & only(cell) ? '.' : 'X';
      out << (cell == grid.start ? 'S' : cell == grid.door ? 'D' : other);
    }
    out << '\n';
  }
  return out.str();
}

// The cases that were read, in plain form, and then the error if there was one.
std::string read(const std::string& input, std::size_t chunk = 1 << 20) {
  Trickle source(input, chunk);
  std::istream in(&source);
  std::string result;
  try {
    for (Reader reader(in); reader.next();) result += plainText(reader.current());
  } catch (const std::runtime_error& error) {
    result += error.what();
  }
  return result;
}

std::string encoded(const std::u16string& text, int encoding) {
  std::string bytes;
  const auto put = [&](int byte) { bytes += static_cast<char>(byte); };
  for (const char16_t c : (encoding == 0 ? u"" : u"\uFEFF") + text) {
    if (encoding >= 2) {  // UTF-16, either way round.
      put(encoding == 2 ? c : c >> 8);
      put(encoding == 2 ? c >> 8 : c);
    } else if (c < 0x80) {
      put(c);
    } else {
      if (c >= 0x800) put(0xE0 | c >> 12);
      put(c >= 0x800 ? 0x80 | (c >> 6 & 0x3F) : 0xC0 | c >> 6);
      put(0x80 | (c & 0x3F));
    }
  }
  return bytes;
}

// Plain cases in a random mixture of the accepted forms.
std::string restyled(const std::string& plain, support::Generator& random) {
  const auto pick = [&](const std::vector<std::u16string>& options) {
    return options.at(
        static_cast<std::size_t>(random.between(0, static_cast<int>(options.size()) - 1)));
  };
  const std::u16string space = pick({u" ", u" ", u"\t", u"\u00A0", u"\u3000", u"  "});
  const std::u16string end = pick({u"\n", u"\r\n", u"\r"});
  const std::u16string lineBreak = pick({end, end, end + end, space + end + space, space});
  const std::u16string afterCell = pick({u"", u"", space});
  const bool lowerCase = random.between(0, 3) == 0;
  std::u16string text =
      pick({u"", u"Sample Input" + end, u"\u6837\u4F8B\uFF1A" + end + u"--" + end});
  for (const char c : plain) {
    if (c == ' ' || c == '\n') {
      text += c == ' ' ? space : lineBreak;
      continue;
    }
    text += static_cast<char16_t>(lowerCase ? std::tolower(c) : c);
    if (std::isdigit(c) == 0) text += afterCell;
  }
  return encoded(
      text + pick({u"", u"\x1A", u"0 0 0", u"0 0 0" + end + u"NO 1 #"}), random.between(0, 3));
}

std::string someCases(int cases, support::Generator& random) {
  std::string plain;
  for (; cases > 0; --cases) {
    plain += support::text(cases % 3 != 0
            ? random.mixed()
            : support::Puzzle{random.mazeOfAtMost(100, 30), random.between(0, 120)});
  }
  return plain;
}

TEST(Reader, ReadsEveryMixtureOfFormsInAnyChunks) {
  support::Generator random(12);
  for (int round = 0; round < 1000; ++round) {
    const std::string plain = someCases(round % 50 == 0 ? 4000 : 5, random);
    const std::string input = restyled(plain, random);
    ASSERT_EQ(read(input), plain) << quote(input);
    ASSERT_EQ(read(input, static_cast<std::size_t>(random.between(1, 60))), plain) << quote(input);
  }
}

TEST(Reader, AnswersOrRefusesMutatedInputAlikeOnBothPaths) {
  support::Generator random(13);
  const std::string likely = "SDX.sdx 0123456789\n\r\t-\x1A\xC2\xA0\xE2\xFE\xFF\0"s;
  int refused = 0;
  for (int round = 0; round < 10000; ++round) {
    std::string input = someCases(4, random);
    if (round % 3 == 0) input = restyled(input, random);
    const auto below = [&](std::size_t size) {
      return static_cast<std::size_t>(random.between(0, static_cast<int>(size) - 1));
    };
    for (int edits = random.between(1, 3); edits > 0; --edits) {
      const char byte =
          round % 4 == 0 ? static_cast<char>(below(256)) : likely[below(likely.size())];
      const std::size_t place = below(input.size()), erased = below(3);
      input.replace(place, erased, below(3), byte);
    }
    const std::string result = read(input);
    ASSERT_EQ(result, read(input, 1)) << quote(input);
    const std::size_t error = result.find("line ");
    refused += error != std::string::npos ? 1 : 0;
    for (const auto& puzzle : support::parse(result.substr(0, error)))
      ASSERT_NO_THROW(Maze{puzzle.rows});
    for (const char c : result) ASSERT_TRUE(c == '\n' || (c >= ' ' && c <= '~')) << quote(input);
  }
  EXPECT_GT(refused, 1000);
  EXPECT_LT(refused, 9900);
}

TEST(Reader, SkipsTitlesInAnyEncoding) {
  for (const std::string title :
      {"\xD1\xF9\xC0\xB1\n", "Entr\xE9\n", "\xE2\x80\n", "\xFF\n", "SD maze\r"}) {
    EXPECT_EQ(read(title + "1 2 1\nSD"), "1 2 1\nSD\n") << quote(title);
  }
}

TEST(Reader, TakesALatinOneNoBreakSpace) { EXPECT_EQ(read("1 2 1\xA0SD"), "1 2 1\nSD\n"); }

TEST(Reader, TakesFreeLineBreaksAndJoinedFiles) {
  EXPECT_EQ(read("2\n2\n\n01 SD ..\n"), "2 2 1\nSD\n..\n");
  EXPECT_EQ(read("1 2 1\nSD1 2 3\nDS\n\xEF\xBB\xBF"
                 "1 2 5\nSD"),
      "1 2 1\nSD\n1 2 3\nDS\n1 2 5\nSD\n");
}

TEST(Reader, CapsAHugeTimeAndKeepsItsParity) {
  EXPECT_EQ(read("1 2 99999999999999999 SD"), "1 2 99999999999999999\nSD\n");
  EXPECT_EQ(read("1 2 18446744073709551617 SD"), "1 2 100000000000000001\nSD\n");
  EXPECT_EQ(read("1 2 " + std::string(100000, '8') + " SD"), "1 2 100000000000000000\nSD\n");
}

TEST(Reader, SaysWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "line 1 (case 1): expected N, found the end of the input"},
      {"Title\n", "line 2 (case 1): expected N, found the end of the input"},
      {"Input 1\n1 2 1\nSD", "line 1 (case 1): expected N or a title without digits, found 'I'"},
      {"s . d\n1 2 1\nSD", "line 1 (case 1): expected N, found a maze row"},
      {"0 0", "line 1 (case 1): expected T, found the end of the input"},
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
      {"4\0 \0"s, "line 1 (case 1): expected M, found '\\x00'"},
      {"4 \xEF\xBC\x94", "line 1 (case 1): expected M, found '\\xEF'"},
      {encoded(u"4\r\n\uFF14", 2), "line 2 (case 1): expected M, found U+FF14"},
  };
  for (const auto& [input, message] : faults) EXPECT_EQ(read(input), message);
}

}  // namespace
}  // namespace tempter::detail
