// Notes and titles, through the reader and in every encoding.
#include <gtest/gtest.h>

#include "support/trickle.hpp"

namespace support {
namespace {

constexpr char16_t kCase[] = u"1 2 1\nSD\n";
constexpr char kTextBefore[] =
    "the line has text before three numbers; if they are N M T, start a new line with them, and if "
    "not, delete the line";
constexpr char kStepsHint[] = "; T is one plain number, and a remark after it begins with //";

void expectSkipped(const std::u16string& input, const std::string& lines) {
  const std::string report = lines.empty() ? "" : "skipped as notes: " + lines;
  for (const Encoding encoding : kEncodings) {
    EXPECT_EQ(skippedIn(encoded(input, encoding)), report) << encoded(input, kUtf8);
    EXPECT_EQ(skippedIn(encoded(input, encoding), 1), report) << encoded(input, kUtf8);
  }
}

void expectRead(const std::u16string& input, const std::string& expected) {
  for (const Encoding encoding : kEncodings) {
    EXPECT_EQ(readBack(encoded(input, encoding)), expected) << encoded(input, kUtf8);
    EXPECT_EQ(readBack(encoded(input, encoding), 1), expected) << encoded(input, kUtf8);
  }
}

TEST(Notes, AreSkippedWhereverACaseCouldBegin) {
  for (const std::u16string note :
       {u"// YES", u"-> NO", u"/*", u"*/", u"Case 2:", u"Sample Input 1", u"HDU 1010, ZOJ 2110",
        u"YES", u"---", u"Done", u"样例２：", u"答案是 YES。"}) {
    std::u16string input;
    for (const char16_t* before : {u"", u"\n1 2 1\nSD\n\n  ", u"\r1 2 1 SD ", u"\r\n1 2 1\nS D "}) {
      input += before + note;
    }
    expectRead(input, "1 2 1\nSD\n1 2 1\nSD\n1 2 1\nSD\n");
    expectSkipped(input, "lines 1, 5, 6, 8");
  }
}

TEST(Notes, MayFollowTheThreeNumbers) {
  for (const std::u16string remark :
       {u" // why WA?", u"// why", u"\t-- fails", u" (was 1 2 3)", u" NO, surely.", u"\u3000为什么",
        u"（例２）", u",", u"//1", u" // 1,000", u", 2 walls", u" *2", u"#2", u"(2)", u"--2",
        u"*a2"}) {
    std::u16string input;
    for (const char16_t* rest : {u"\nSD\n", u"\r\nSD\n"}) input += u"1 2 1" + remark + rest;
    expectRead(input, "1 2 1\nSD\n1 2 1\nSD\n");
    expectSkipped(input, "lines 1, 3");
  }
}

TEST(Notes, AfterTheThreeNumbersAreNotCellsOrNumbers) {
  const std::vector<std::pair<std::u16string, std::string>> faults{
      {u" should fail", "'h'"}, {u" 7", "a number"},   {u" -7", "'-'"},
      {u".5", "a number"},      {u".000", "a number"}, {u"x2", "a number"},
      {u"e3", "'e'"},           {u"O", "'O'"},         {u"２", "a full-width character (U+FF12)"}};
  for (const auto& [rest, found] : faults) {
    expectRead(u"1 2 1" + rest + u"\nSD",
               "line 1 (case 1): expected S, D, X or . in row 1, found " + found + kStepsHint);
  }
  expectRead(u"1 5 4 …SD", "1 5 4\n...SD\n");
  expectRead(u"1 2 // why\n1\nSD", "line 1 (case 1): expected T, found '/'");
}

TEST(Notes, AreSuggestedOnlyForABadCellOnTheLineOfT) {
  const std::string cause = " (case 1): expected S, D, X or . in row ";
  expectRead(u"2 1 1 S do not know\nS\nD", "line 1" + cause + "2, found 'o'" + kStepsHint);
  expectRead(u"1 2\n1 should be YES\nSD", "line 2" + cause + "1, found 'h'" + kStepsHint);
  expectRead(u"1 2 1\nshould be YES\nSD", "line 2" + cause + "1, found 'h'");
  expectRead(u"1 2 1\n", "line 1" + cause + "1, found the end of the input");
}

TEST(Notes, AreNotTheRestOfT) {
  const auto expectRefused = [](const std::u16string& rest, const std::string& sign) {
    expectRead(kCase + (u"1 2 1" + rest) + u"\nSD\n",
               "1 2 1\nSD\nline 3 (case 2): T runs on into " + sign + " and a digit" + kStepsHint);
  };
  for (const char sign : std::string("+-*/%^,'_")) {
    expectRefused({static_cast<char16_t>(sign), u'2'}, {'\'', sign, '\''});
  }
  expectRefused(u",000,000 // why", "','");
  expectRefused(u",2 walls", "','");
  expectRefused(u"×2", "U+00D7");
  expectRefused(u"÷2", "U+00F7");
  expectRefused(u"−2", "U+2212");
  expectRefused(u"’000", "U+2019");
  expectRefused(u"，000", "a full-width character (U+FF0C)");
  expectRefused(u"．５", "a full-width character (U+FF0E)");
}

TEST(Notes, AreListedUpToTen) {
  const auto notes = [](int count) {
    std::u16string input = kCase;
    while (count-- > 0) input += u"A note\n";
    return input;
  };
  expectSkipped(notes(1), "line 3");
  expectSkipped(notes(10), "lines 3, 4, 5, 6, 7, 8, 9, 10, 11, 12");
  expectSkipped(notes(11), "lines 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 and 1 more");
}

TEST(Notes, AreNotBlankLinesOrWhatFollowsTheEnd) {
  expectSkipped(u"\n \t\u3000\n1 2 1 \n\nS D \r\n\r\n0 0 0 // the end\nNO\n", "");
}

TEST(Notes, NeverSwallowACaseOrAStrayRow) {
  const std::string dot = "expected N, found a mistyped row or a note with a dot";
  const std::vector<std::pair<std::u16string, std::string>> faults{
      {u"// 1 2 1", kTextBefore},
      {u"Case 2: 1 2 1 SD", kTextBefore},
      {u"Case 2: 1x2", kTextBefore},
      {u"Sample Input 2 2 2", kTextBefore},
      {u"-1 2 1", "N is negative"},
      {u"-1", "N is negative"},
      {u"１ 2 1", "expected N, found a full-width character (U+FF11)"},
      {u"１", "expected N, found a full-width character (U+FF11)"},
      {u"XX", "expected N, found a maze row"},
      {u"x d", "expected N, found a maze row"},
      {u"…", "expected N, found a maze row"},
      {u"ＳＤ", "expected N, found a maze row"},
      {u".#", dot},
      {u"…#", dot},
  };
  for (const auto& [line, cause] : faults) {
    expectRead(kCase + line + u"\n" + kCase, "1 2 1\nSD\nline 3 (case 2): " + cause);
  }
}

TEST(Notes, AboveTheFirstCaseAreNotCasesOrRowsEither) {
  expectRead(u"-2 2 1\nSD\n..", "line 1 (case 1): N is negative");
  expectRead(u"Input: 1 2 1\nSD", std::string("line 1 (case 1): ") + kTextBefore);
  expectRead(u"s . d\n1 2 1\nSD", "line 1 (case 1): expected N, found a maze row");
  expectRead(u"\u3000S.D\n1 2 1\nSD", "line 1 (case 1): expected N, found a maze row");
}

TEST(Notes, AnyTitleWithoutAsciiDigitsIsSkipped) {
  for (const std::u16string title :
       {u"Input...", u"SD maze", u"……", u"S…", u"\u200B...", u"．．．", u"ＸＤ", u"１．样例", u"１",
        u"２０２６．１２．２５", u"２０２６ １２ ２５\nSample Input",
        u"ＨＤＵ１０１０ 第１题 之２"}) {
    expectRead(title + u"\n" + kCase, "1 2 1\nSD\n");
    expectSkipped(title + u"\n" + kCase,
                  title.find(u'\n') < title.size() ? "lines 1, 2" : "line 1");
  }
  for (const std::string title :
       {"\xD1\xF9\xC0\xB1\n", "Entr\xE9\n", "\xE2\x80\n", "\xFF\n", "\xA1\xA1...\n", "\xA3\n"}) {
    EXPECT_EQ(readBack(title + "1 2 1\nSD"), "1 2 1\nSD\n") << title;
  }
}

TEST(Notes, AFullWidthFirstCaseIsNotATitle) {
  const std::string cause = " (case 1): expected N, found a full-width character (U+FF12)";
  for (const std::u16string first :
       {u"２ ２ １\nＳＤ\n．．", u"２　２　１\n．．\nｓｄ", u"２ ２ １\n..\nSD",
        u"２ ２ １ ＳＤ ．．", u"２ ２ １\nＳ。\nＤ。", u"２ 2 1\nSD\n..",
        u"例 ２ ２ １\nＳＤ\n．．"}) {
    expectRead(u"Title\n" + first + u"\n" + kCase, "line 2" + cause);
  }
  expectRead(u"２\n２\n２\nＳ．\n．Ｄ\n1 2 1\nSD", "line 3" + cause);
  EXPECT_EQ(readBack("\xA3\xB2 \xA3\xB2 \xA3\xB1\n\xA3\xD3\xA3\xC4\n1 2 1\nSD"), "line 1" + cause)
      << "GBK";
}

// Read a byte at a time, the middle of "。" and "啊" would be a full-width digit.
TEST(Notes, InGbkAreReadInPairsOfBytes) {
  EXPECT_EQ(readBack("1 2 1\nSD\n\xB0\xA1\xA1\xA3\xB0\xA1\xA1\xA3\xB0\xA1\xA1\xA3\xB0\xA1\n"),
            "1 2 1\nSD\n");
}

TEST(Notes, MayBeLongerThanAnyBuffer) {
  const std::u16string words(200000, u'=');
  expectRead(kCase + words + u"\n" + kCase, "1 2 1\nSD\n1 2 1\nSD\n");
  expectRead(kCase + words + kCase, std::string("1 2 1\nSD\nline 3 (case 2): ") + kTextBefore);
}

}  // namespace
}  // namespace support
