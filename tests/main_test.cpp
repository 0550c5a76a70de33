// The real program: standard output, standard error and exit status together.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <poll.h>

#include <tuple>

#include "support/files.hpp"
#include "support/process.hpp"

namespace {

using support::readFile;
using support::TempFile;
using Result = std::tuple<std::string, std::string, int>;

Result run(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), TEMPTER_PROGRAM);
  TempFile in(input), out, err;
  const int status =
      support::waitFor(support::spawn(arguments, in.rewound(), out.rewound(), err.rewound()));
  return {out.contents(), err.contents(), status};
}

TEST(Program, AnswersTheStatementsSample) {
  EXPECT_EQ(run({}, readFile("samples/statement.in")), Result("NO\nYES\n", "", 0));
  EXPECT_EQ(run({"-"}, readFile("samples/statement.in")), Result("NO\nYES\n", "", 0));
}

TEST(Program, AnswersEveryFilePipedOrNamed) {
  for (const char* folder : {"samples", "tests/data/accepted", "tests/data/hard"}) {
    for (const std::string& name : support::inputsIn(folder)) {
      const Result expected(readFile(name + ".out"), "", 0);
      EXPECT_EQ(run({}, readFile(name + ".in")), expected) << name;
      EXPECT_EQ(run({support::pathTo(name + ".in")}), expected) << name;
    }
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
  EXPECT_EQ(run({}, input + "?"),
      Result(output, "tempter: line 36667 (case 10001): expected N, found '?'\n", 1));
}

TEST(Program, RefusesBadInputAfterTheAnswersSoFar) {
  for (const std::string& name : support::inputsIn("tests/data/refused")) {
    EXPECT_EQ(run({}, readFile(name + ".in")), Result("YES\n", readFile(name + ".err"), 1)) << name;
  }
}

TEST(Program, ExplainsTheStatementsSample) {
  const std::string report =
      "Case 1: 4 x 4, T = 5: NO\n"
      "  The shortest route takes 7 steps.\n"
      "  Possible T: 7 9\n"
      "\n"
      "Case 2: 3 x 4, T = 5: YES\n"
      "  S . X .\n"
      "  1 . X .\n"
      "  2 3 4 D\n"
      "  Possible T: 5 7\n";
  EXPECT_EQ(run({"--explain"}, readFile("samples/statement.in")), Result(report, "", 0));
  EXPECT_EQ(run({support::pathTo("samples/statement.in"), "--explain"}), Result(report, "", 0));
}

TEST(Program, ShowsItsVersionAndHelp) {
  EXPECT_EQ(run({"--version"}), Result("tempter " TEMPTER_VERSION "\n", "", 0));
  const auto [out, err, status] = run({"--help"});
  EXPECT_EQ(Result(out.substr(0, 14), err, status), Result("Usage: tempter", "", 0));
}

TEST(Program, RefusesBadUsage) {
  EXPECT_EQ(run({"--fast"}), Result("", "tempter: unexpected argument '--fast'; try --help\n", 2));
  EXPECT_EQ(
      run({"a", "b\n"}), Result("", "tempter: unexpected argument 'b\\x0A'; try --help\n", 2));
}

TEST(Program, ReportsAFailedRead) {
  EXPECT_EQ(run({"absent.in"}),
      Result("", "tempter: cannot open 'absent.in': No such file or directory\n", 1));
  EXPECT_EQ(run({"."}), Result("", "tempter: cannot read the input\n", 1));
}

TEST(Program, ReportsAFailedWrite) {
  const int readOnly = open("/dev/null", O_RDONLY);
  for (const char* argument : {"-", "--explain", "--help"}) {
    TempFile in(readFile("samples/statement.in")), err;
    EXPECT_EQ(support::waitFor(support::spawn(
                  {TEMPTER_PROGRAM, argument}, in.rewound(), readOnly, err.rewound())),
        1);
    EXPECT_EQ(err.contents(), "tempter: cannot write the output\n");
  }
  close(readOnly);
}

TEST(Program, AnswersEachCaseBeforeTheNextIsSent) {
  int in[2], out[2];
  ASSERT_EQ(pipe(in) | pipe(out), 0);
  fcntl(in[1], F_SETFD, FD_CLOEXEC);
  const pid_t child = support::spawn({TEMPTER_PROGRAM}, in[0], out[1], out[1]);
  close(out[1]);
  const auto ask = [&](const std::string& question) -> std::string {
    pollfd ready{out[0], POLLIN, 0};
    if (write(in[1], question.data(), question.size()) < 0 || poll(&ready, 1, 30000) != 1)
      return "stuck";
    char answer[64] = {};
    return read(out[0], answer, sizeof answer - 1) > 0 ? answer : "closed";
  };
  EXPECT_EQ(ask("2 2 1\nSD\n..\n"), "YES\n");
  EXPECT_EQ(ask("2 2 2\r\nSD\r\n..\r\n"), "NO\n");
  EXPECT_EQ(ask("2 2 3\rS D\r. .\r"), "YES\n");
  EXPECT_EQ(ask("2 2 4 SD .. "), "NO\n");
  EXPECT_EQ(ask("1 2 1\nSD\n2 2"), "YES\n");
  EXPECT_EQ(ask(" 3\nSD\n..\n"), "YES\n");
  EXPECT_EQ(ask("0 0 0\n"), "closed");
  for (const int descriptor : {in[0], in[1], out[0]}) close(descriptor);
  EXPECT_EQ(support::waitFor(child), 0);
}

}  // namespace
