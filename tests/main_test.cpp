// The real program: standard output, standard error and exit status together.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <poll.h>

#include "support/files.hpp"
#include "support/program.hpp"

namespace {

using support::Feed;
using support::Pipe;
using support::readFile;
using support::Result;
using support::run;
using support::TempFile;

TEST(Program, AnswersTheStatementsSample) {
  EXPECT_EQ(run({}, readFile("samples/statement.in")), Result("NO\nYES\n", "", 0));
  EXPECT_EQ(run({"-"}, readFile("samples/statement.in")), Result("NO\nYES\n", "", 0));
}

TEST(Program, AnswersEveryFileRedirectedPipedOrNamed) {
  std::set<std::string> names;
  for (const char* folder : {"tests/data/accepted", "tests/data/noticed", "tests/data/hard"}) {
    names.merge(support::inputsIn(folder));
  }
  EXPECT_EQ(names.size(), 37U) << "no file or folder may be lost";
  names.merge(support::allSamples());
  for (const std::string& name : names) {
    const bool skips = std::filesystem::exists(support::pathTo(name + ".err"));
    const Result expected(readFile(name + ".out"), skips ? readFile(name + ".err") : "", 0);
    EXPECT_EQ(run({}, readFile(name + ".in")), expected) << name;
    EXPECT_EQ(run({}, readFile(name + ".in"), Feed::kPiped), expected) << name;
    EXPECT_EQ(run({support::pathTo(name + ".in")}), expected) << name;
  }
}

TEST(Program, CarriesNoStateBetweenCases) {
  const std::string yes = "3 3 8\nS..\n...\n..D\n", no = "2 2 3\nSD\nX.\n";
  std::string input, output;
  for (int i = 0; i < 10000; ++i) {  // Also more than any buffer holds.
    input += i % 3 == 0 ? no : yes;
    output += i % 3 == 0 ? "NO\n" : "YES\n";
  }
  EXPECT_EQ(run({}, input), Result(output, "", 0));
  EXPECT_EQ(run({}, input + "1 ?"),
            Result(output, "tempter: line 36667 (case 10001): expected M, found '?'\n", 1));
}

TEST(Program, RefusesBadInputAfterTheAnswersSoFar) {
  const std::set<std::string> names = support::inputsIn("tests/data/refused");
  EXPECT_EQ(names.size(), 20U) << "no file may be lost";
  for (const std::string& name : names) {
    EXPECT_EQ(run({}, readFile(name + ".in")), Result("YES\n", readFile(name + ".err"), 1)) << name;
  }
}

TEST(Program, RefusesTwoEncodingsWhateverItIsAskedFor) {
  const std::string name = "tests/data/refused/utf16-then-ascii", error = readFile(name + ".err");
  EXPECT_EQ(run({"--explain"}, readFile(name + ".in")),
            Result("Case 1: 1 x 2, T = 1: YES\n  S D\n  Possible T: 1\n", error, 1));
  EXPECT_EQ(run({"--check", support::pathTo(name + ".in")}, "YES\n"), Result("", error, 1));
}

TEST(Program, ReportsSkippedLinesWhateverItIsAskedFor) {
  const std::string input = "Title\n" + readFile("samples/statement.in");
  const std::string report = "tempter: skipped as notes: line 1\n";
  EXPECT_EQ(std::get<1>(run({"--explain"}, input)), report);
  EXPECT_EQ(run({"--check", "-", support::pathTo("samples/statement.out")}, input),
            Result("All right: 2 answers.\n", report, 0));
}

TEST(Program, ExplainsTheStatementsSample) {
  const std::string report =
      "Case 1: 4 x 4, T = 5: NO\n"
      "  The shortest route takes 7 steps.\n"
      "  Possible T: 7 9\n"
      "\n"
      "Case 2: 3 x 4, T = 5: YES\n"
      "  S 1 X .\n"
      "  . 2 X .\n"
      "  . 3 4 D\n"
      "  Possible T: 5 7\n";
  EXPECT_EQ(run({"--explain"}, readFile("samples/statement.in")), Result(report, "", 0));
  EXPECT_EQ(run({support::pathTo("samples/statement.in"), "--explain"}), Result(report, "", 0));
}

TEST(Program, ShowsItsVersionAndHelp) {
  EXPECT_EQ(run({"--version"}), Result("tempter " TEMPTER_VERSION "\n", "", 0));
  const auto [out, err, status] = run({"--help"});
  EXPECT_EQ(Result(out.substr(0, 14), err, status), Result("Usage: tempter", "", 0));
  for (const std::string flag : {"--explain [FILE]", "--check INPUT", "--help", "--version"}) {
    EXPECT_NE(out.find("\n  " + flag), std::string::npos) << flag;
  }
}

TEST(Program, TakesARepeatedFlag) {
  const std::string input = "1 2 1\nSD\n";
  EXPECT_EQ(run({"--explain", "--explain"}, input),
            Result("Case 1: 1 x 2, T = 1: YES\n  S D\n  Possible T: 1\n", "", 0));
}

TEST(Program, RefusesBadUsage) {
  EXPECT_EQ(run({"--fast"}), Result("", "tempter: unexpected argument '--fast'; try --help\n", 2));
  EXPECT_EQ(run({"a", "b\n"}),
            Result("", "tempter: unexpected argument 'b\\x0A'; try --help\n", 2));
}

TEST(Program, ReportsAFailedRead) {
  EXPECT_EQ(run({"absent.in"}),
            Result("", "tempter: cannot open 'absent.in': No such file or directory\n", 1));
  EXPECT_EQ(run({"样例\xFF\x1B.in"}),
            Result("", "tempter: cannot open '样例\\xFF\\x1B.in': No such file or directory\n", 1));
  EXPECT_EQ(run({"."}), Result("", "tempter: cannot read '.'\n", 1));

  const int folder = open(".", O_RDONLY);
  TempFile messages;
  const int out = messages.rewound();
  EXPECT_EQ(support::waitFor(support::spawn({TEMPTER_PROGRAM}, folder, out, out)), 1);
  EXPECT_EQ(messages.contents(), "tempter: cannot read standard input\n");
  close(folder);
}

TEST(Program, ReportsAFailedWrite) {
  const int readOnly = open("/dev/null", O_RDONLY);
  for (const char* argument : {"-", "--explain", "--help"}) {
    TempFile in(readFile("samples/statement.in")), err;
    EXPECT_EQ(support::waitFor(support::spawn({TEMPTER_PROGRAM, argument}, in.rewound(), readOnly,
                                              err.rewound())),
              1);
    EXPECT_EQ(err.contents(), "tempter: cannot write the output\n");
  }
  close(readOnly);
}

// Sends text to a running program, and waits for what it writes next.
std::string exchange(Pipe& in, const std::string& text, Pipe& out) {
  pollfd ready{out.ends[Pipe::kRead], POLLIN, 0};
  if (write(in.ends[Pipe::kWrite], text.data(), text.size()) < 0 || poll(&ready, 1, 30000) != 1) {
    return "stuck";
  }
  char reply[64] = {};
  return read(ready.fd, reply, sizeof reply - 1) > 0 ? reply : "closed";
}

TEST(Program, StopsReadingAfterAFailedWrite) {
  Pipe in, err;
  const int readOnly = in.ends[Pipe::kRead];
  const pid_t child = support::spawn({TEMPTER_PROGRAM}, readOnly, readOnly, err.ends[Pipe::kWrite]);
  EXPECT_EQ(exchange(in, "1 2 1\nSD\n", err), "tempter: cannot write the output\n");
  in.closeEnd(Pipe::kWrite);
  EXPECT_EQ(support::waitFor(child), 1);
}

// Read as UTF-16, each "y\n" is a character that could be part of a case in ASCII.
TEST(Program, RefusesMisreadInputWithoutWaitingForItsEnd) {
  std::string input = {'\xFF', '\xFE', '1', '\0'};
  for (int i = 0; i < 1500; ++i) input += "y\n";
  Pipe in, out;
  const pid_t child = support::spawn({TEMPTER_PROGRAM}, in.ends[Pipe::kRead],
                                     out.ends[Pipe::kWrite], out.ends[Pipe::kWrite]);
  EXPECT_EQ(exchange(in, input, out), "tempter: line 1 (case 1): expected M, found U+0A79\n");
  in.closeEnd(Pipe::kWrite);
  EXPECT_EQ(support::waitFor(child), 1);
}

TEST(Program, WritesTheAnswersThenWhatItSkippedThenAnError) {
  TempFile in("1 2 1\nSD\nA note\n1 2 1\nSS\n"), both;
  const int out = both.rewound();
  EXPECT_EQ(support::runFed({TEMPTER_PROGRAM}, in, Feed::kRedirected, out, out), 1);
  EXPECT_EQ(both.contents(),
            "YES\ntempter: skipped as notes: line 3\ntempter: line 5 (case 2): a second S\n");
}

TEST(Program, AnswersEachCaseBeforeTheNextIsSent) {
  Pipe in, out;
  const pid_t child = support::spawn({TEMPTER_PROGRAM}, in.ends[Pipe::kRead],
                                     out.ends[Pipe::kWrite], out.ends[Pipe::kWrite]);
  out.closeEnd(Pipe::kWrite);
  const auto ask = [&](const std::string& question) { return exchange(in, question, out); };
  EXPECT_EQ(ask("2 2 1\nSD\n..\n"), "YES\n");
  EXPECT_EQ(ask("2 2 2\r\nSD\r\n..\r\n"), "NO\n");
  EXPECT_EQ(ask("2 2 3\rS D\r. .\r"), "YES\n");
  EXPECT_EQ(ask("2 2 4 SD .. "), "NO\n");
  EXPECT_EQ(ask("1 2 1\nSD\n2 2"), "YES\n");
  EXPECT_EQ(ask(" 3\nSD\n..\n"), "YES\n");
  EXPECT_EQ(ask("1 2 1\nS D 1 "), "YES\n");
  EXPECT_EQ(ask("2 2\nsd\u3000"), "NO\n");
  EXPECT_EQ(ask("\n// A note\n1 5 4\nS…D\n"), "YES\n");
  EXPECT_EQ(ask("// end\x1A\n1 2 2\nSD\x1A"), "NO\n");
  EXPECT_EQ(ask("0 0 0\n"), "tempter: skipped as notes: lines 18, 21\n");
  EXPECT_EQ(ask(""), "closed") << "it ends at 0 0 0, while its input is still open";
  in.closeEnd(Pipe::kWrite);
  EXPECT_EQ(support::waitFor(child), 0);
}

}  // namespace
