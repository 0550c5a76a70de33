// Files in two encodings or in an unsupported one, through the reader.
#include <gtest/gtest.h>

#include "support/styles.hpp"
#include "support/trickle.hpp"

namespace support {
namespace {

using namespace std::string_literals;

constexpr char kCase[] = "1 2 1\nSD\n";
constexpr char16_t kWideCase[] = u"1 2 1\nSD\n";
constexpr char kHidden[] = "the line seems to hold a case that cannot be read";
constexpr char kAdvice[] =
    "; is the file in two encodings, or in an unsupported one? Save the whole file as UTF-8, and "
    "retype any lines that look wrong";
constexpr Encoding kByteOrders[] = {kUtf16Little, kUtf16Big};

std::string withoutMark(const std::u16string& text, Encoding encoding) {
  return encoded(text, encoding).substr(encoded(u"", encoding).size());
}

void expectRead(const std::string& input, const std::string& expected) {
  EXPECT_EQ(readBack(input), expected) << tempter::detail::quote(input);
  EXPECT_EQ(readBack(input, 1), expected) << tempter::detail::quote(input);
}

// The input begins with kCase, which must be kept.
void expectSecondCaseRefused(const std::string& input, int line, const std::string& cause) {
  expectRead(input, kCase + ("line " + std::to_string(line) + " (case 2): " + cause) + kAdvice);
}

// In UTF-16, each of these titles has the byte of Ctrl-Z in one of its characters.
std::vector<std::u16string> ctrlZTitles() {
  return {u"第二组：\n", u"：第二组\n", u"多组数据\r\n", u"Карта\r\n", u"ചൈന\n",
          u"ਡੱਚ\n",       u"चार\n",      u"บท\n",         u"Țară\n"};
}

struct JoinedFile {
  std::string bytes, firstCases, allCases;
};

// Two or three parts in random styles. The second is in another encoding, or is out of step.
JoinedFile joinAtRandom(Generator& random) {
  const Encoding first = kEncodings[random.between(0, 3)];
  const Encoding second = kEncodings[random.between(first >= kUtf16Little ? 0 : kUtf16Little, 3)];
  // A stray byte would put the other byte order back in step. A test below tries that.
  const bool isOtherOrder = first >= kUtf16Little && second >= kUtf16Little && first != second;
  const bool hasStrayByte = first == second || (!isOtherOrder && random.between(0, 1) == 0);

  JoinedFile file;
  const auto append = [&](Encoding encoding, bool hasMark) {
    const std::string cases = someCases(random.between(1, 3), random);
    std::u16string text = pick({u"", u"\r\n", u"Case 2:\r\n", pick(ctrlZTitles(), random)}, random);
    text += restyled(cases, random) + u"\n";
    file.bytes += hasMark ? encoded(text, encoding) : withoutMark(text, encoding);
    file.allCases += cases;
  };
  append(first, true);
  file.firstCases = file.allCases;
  if (hasStrayByte) file.bytes += random.between(0, 1) == 0 ? '\n' : '\x1A';
  append(second, random.between(0, 1) == 0);
  if (random.between(0, 1) == 0) append(first, false);
  return file;
}

TEST(HiddenCase, AJoinedFileIsAnsweredInFullOrRefusedAfterTheEarlierCases) {
  Generator random(18);
  int advised = 0;
  for (int round = 0; round < 10000; ++round) {
    const JoinedFile file = joinAtRandom(random);
    SCOPED_TRACE(tempter::detail::quote(file.bytes));
    const std::string result = readBack(file.bytes);
    ASSERT_EQ(result, readBack(file.bytes, static_cast<std::size_t>(random.between(1, 60))));
    if (result == file.allCases) continue;
    ASSERT_EQ(result.substr(0, file.firstCases.size() + 5), file.firstCases + "line ");
    if (result.find(kAdvice) != std::string::npos) ++advised;
  }
  EXPECT_GT(advised, 9000);
}

TEST(HiddenCase, IsFoundInEveryFormOfAsciiUtf8AndGbk) {
  for (const Encoding order : kByteOrders) {
    for (const std::string before :
         {"", "\n", "\r\n", "Case 2:\n", "\xEF\xBB\xBF", "0 0\n// a\n"}) {
      for (const char* part :
           {"1 2 1\nSD", "1 2 1\r\nSD", "1\t2\t0\rds\r", "10 1 9SD", "1\n2\n1\nS D\n",
            "1 2 1 // should be YES\nSD\n", "1 5 4（例）\nS…D\n", "1\u00A02\u30001\nS\u2003D\n",
            "1\xA1\xA1\x32 1\nSD\n"}) {
        expectSecondCaseRefused(encoded(kWideCase, order) + before + part, 3, kHidden);
      }
    }
  }
}

TEST(HiddenCase, IsFoundInTheOtherByteOrderAndOutOfStep) {
  for (const Encoding order : kByteOrders) {
    const std::string first = encoded(kWideCase, order);
    const Encoding other = order == kUtf16Big ? kUtf16Little : kUtf16Big;
    for (const char16_t* part : {u"10 1 9\r\nS\r\nD\r\n", u"1\u30002\u30001\nS\u3000D\n",
                                 u"1 5 4 // 第一个\nS…D\n", u"1\u202F2\u20031\nsd\n"}) {
      expectSecondCaseRefused(first + encoded(part, other), 3, kHidden);
      expectSecondCaseRefused(first + withoutMark(part, other), 3, kHidden);
      expectSecondCaseRefused(first + '\n' + withoutMark(part, order), 3, kHidden);
    }
  }
}

// These two faults cancel out, except at the join.
TEST(HiddenCase, TheOtherByteOrderAfterAStrayByteIsReadOrRefused) {
  const std::string little = encoded(kWideCase, kUtf16Little), big = encoded(kWideCase, kUtf16Big);
  expectRead(little + '\n' + withoutMark(kWideCase, kUtf16Big), kCase + std::string(kCase));
  expectRead(big + '\n' + little, kCase + "line 4 (case 2): expected N, found a maze row"s);
}

TEST(HiddenCase, IsFoundWhereverANoteMayStand) {
  const auto expectFoundAfter = [](const std::u16string& before, const std::string& place) {
    expectRead(encoded(before, kUtf16Little) + "1 2 3\r\nSD\r\n" + withoutMark(u"\n", kUtf16Little),
               place + kHidden + kAdvice);
  };
  expectFoundAfter(u"", "line 1 (case 1): ");
  expectFoundAfter(u"样例", "line 1 (case 1): ");
  expectFoundAfter(u"\n1 2 1 // why", "line 2 (case 1): ");
  expectFoundAfter(u"1 2 1\nS D ", "line 2 (case 1): ");
  expectFoundAfter(u"1 2 1\nSD\n// A note", kCase + "line 3 (case 2): "s);
}

TEST(HiddenCase, IsNamedWhenItTouchesTheLastRow) {
  const std::string cause = "line 2 (case 1): expected S, D, X or . in row 1, found ";
  expectRead(encoded(u"1 2 1\nSD", kUtf16Little) + kCase, cause + "U+2031" + kAdvice);
  expectRead("1 2 1\nSD" + encoded(kWideCase, kUtf16Little), cause + "'\\xFF\\xFE'" + kAdvice);
  expectRead("1 2 1\nSD" + encoded(kWideCase, kUtf16Big), cause + "'\\xFE\\xFF'" + kAdvice);
  expectRead(encoded(u"1 2 1\nSDé样例\n", kUtf16Little), cause + "U+00E9");
}

TEST(HiddenCase, IsSoughtOnlyAThousandCharactersAfterAFault) {
  const auto afterTitleOf = [](std::size_t characters) {
    return encoded(u"1 2 1\nSD", kUtf16Little) + std::string(2 * characters, '=') + kCase;
  };
  const std::string cause = "line 2 (case 1): expected S, D, X or . in row 1, found U+3D3D";
  expectRead(afterTitleOf(990), cause + kAdvice);
  expectRead(afterTitleOf(1000), cause);
}

// No line has three numbers or a dot, so each one passes for a note.
TEST(HiddenCase, IsFoundInUtf16OverSeveralLinesOfAnAsciiFile) {
  for (const Encoding order : kByteOrders) {
    expectSecondCaseRefused(kCase + encoded(u"1\n2\n1\nSD\n", order), 6, kHidden);
  }
}

// The line and the cause depend on the bytes of the title, so only the rest is compared.
void expectAdviceAfterFirstCase(const std::string& input) {
  const std::string result = readBack(input);
  EXPECT_EQ(result.find(kCase + "line "s), 0U) << result;
  EXPECT_NE(result.find(kAdvice), std::string::npos) << result;
  for (const std::size_t chunk : {1U, 2U, 3U, 10U}) EXPECT_EQ(readBack(input, chunk), result);
}

// Windows PowerShell 5.1 appends with no byte order mark.
TEST(HiddenCase, IsFoundAfterATitleWithTheByteOfCtrlZ) {
  for (const Encoding order : kByteOrders) {
    for (const std::u16string& title : ctrlZTitles()) {
      SCOPED_TRACE(encoded(title, kUtf8));
      ASSERT_NE(encoded(title, order).find('\x1A'), std::string::npos);
      expectAdviceAfterFirstCase(kCase + withoutMark(title + kWideCase, order));
      expectAdviceAfterFirstCase(kCase + encoded(title + kWideCase, order));
      expectRead(kCase + withoutMark(title, order), kCase);
    }
  }
}

// The decoder's buffer holds 65,536 bytes.
TEST(HiddenCase, IsFoundWhereverTheBufferEnds) {
  for (std::size_t offset = 65532; offset <= 65538; ++offset) {
    std::string first = kCase;
    first.resize(offset, ' ');
    expectSecondCaseRefused(first + withoutMark(u"Карта\r\n"s + kWideCase, kUtf16Little), 5,
                            "expected N, found '\\x00'");
  }
}

TEST(HiddenCase, IsFoundAfterCtrlZ) {
  for (const Encoding order : kByteOrders) {
    expectSecondCaseRefused(encoded(kWideCase + u"\x1A"s, order) + kCase, 3, kHidden);
    expectSecondCaseRefused(encoded(kWideCase, order) + '\x1A' + kCase, 3, kHidden);
    for (const std::string end : {"\x1A", "\x1A\n", "\x1A\r\n", "\x1A\x1A"}) {
      expectAdviceAfterFirstCase(kCase + end + encoded(kWideCase, order));
      expectAdviceAfterFirstCase(kCase + end + withoutMark(kWideCase, order));
    }
  }
}

// A mistyped case spells too little to be found, but the user is still told of its line.
TEST(HiddenCase, IsListedAsANoteIfItIsMistyped) {
  for (const Encoding order : kByteOrders) {
    EXPECT_EQ(skippedIn(encoded(kWideCase, order) + "2 2 2\nS#\n.D\n"), "skipped as notes: line 3");
  }
}

TEST(HiddenCase, IsNotSoughtAfterTheEnd) {
  expectRead(encoded(kWideCase + u"0 0 0\n"s, kUtf16Little) + kCase, kCase);
  expectRead(kCase + "0 0 0\x1A"s + encoded(kWideCase, kUtf16Little), kCase);
}

TEST(HiddenCase, IsNotFoundInATailWithoutACase) {
  for (const Encoding order : kByteOrders) {
    for (const char* tail :
         {"0 0 0", "\n", "\r\n", "// the end\r\n", "\x1A", "0 0 0\nSample Output\nNO\nYES\n",
          "0 0 0\nSD\n", "// 2026 DS homework\n", "// 25 12 2026, sizes S and D\n",
          "// 25 12 2026 Sunday\n", "// 25 12 2026, on my SD card\n",
          "// Part 1 of 2, on 3 SD cards\n"}) {
      expectRead(encoded(kWideCase, order) + tail, kCase);
    }
    expectRead(encoded(kWideCase, order) + '\n' + withoutMark(u"// 2026 DS homework\n", order),
               kCase);
  }
}

// The bytes of each note spell a part of a case.
TEST(HiddenCase, IsNotFoundInRealNotes) {
  for (const Encoding order : kByteOrders) {
    for (const std::u16string note :
         {u"база бега", u"база\u00A0SD", u"где ѓ ф", u"सरल उदाहरण, सहल हल।", u"सरल可",
          u"ਸਰਲ ਭਾਗ ੳ।", u"رسش لٓ", u"「」「」「」不可撤销", u"《》《》《》发", u"アイスこい",
          u"test_123_sd"}) {
      std::u16string text = note;  // As a title, as a remark, and between two cases.
      for (const char16_t* before : {u"\n1 2 1 // ", u"\nSD\n"}) text += before + note;
      expectRead(encoded(text + u"\n" + kWideCase, order), kCase + std::string(kCase));
    }
  }
}

TEST(Nul, AddsTheAdviceToARefusal) {
  const std::string first = "line 1 (case 1): expected ";
  expectRead(withoutMark(kWideCase, kUtf16Little), first + "M, found '\\x00'" + kAdvice);
  expectRead(withoutMark(kWideCase, kUtf16Big), first + "N, found '\\x00'" + kAdvice);
  expectRead(
      "\xFF\xFE\0\0"
      "1\0\0\0 \0\0\0"
      "2\0\0\0 \0\0\0"
      "1\0\0\0"s,
      first + "N, found '\\x00'" + kAdvice);
  expectRead(
      "\0\0\xFE\xFF\0\0\0"
      "1\0\0\0 \0\0\0"
      "2\0\0\0 \0\0\0"
      "1"s,
      first + "N, found '\\x00'" + kAdvice);
  expectSecondCaseRefused(kCase + encoded(kWideCase, kUtf16Little), 3, "expected N, found '\\x00'");
  expectSecondCaseRefused(kCase + "A note\0\n1 2 1\nSS\n"s, 5, "a second S");
}

TEST(Nul, IsAcceptedInANote) {
  for (const std::string& note : {"\0\0\0"s, "SD\0"s, withoutMark(u"// the end", kUtf16Little)}) {
    std::string input = kCase + note + '\n';
    input += kCase + note;
    expectRead(input, kCase + std::string(kCase));
  }
}

}  // namespace
}  // namespace support
