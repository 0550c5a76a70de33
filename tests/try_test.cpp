// tests/try.cmake, run from a copy of the project's folders. The user's programs are shell scripts.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>

#include "support/contest_solution.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/textbook.hpp"

namespace support {
namespace {

namespace fs = std::filesystem;

class Try : public testing::Test {
 protected:
  Try() {
    for (const char* folder : {"tests", "build"}) fs::create_directories(root / folder);
    fs::copy(pathTo("tests/try.cmake"), root / "tests");
    fs::copy(pathTo("samples"), root / "samples", fs::copy_options::recursive);
    fs::create_symlink(TEMPTER_PROGRAM, root / "build/tempter");
    fs::create_symlink(TEMPTER_SOLUTION, root / "right");
  }
  ~Try() override { fs::remove_all(root); }

  void writeProgram(const std::string& name, const std::string& text) const {
    std::ofstream(root / name) << text;
    fs::permissions(root / name, fs::perms::owner_all);
  }

  void writeSource(const std::string& name, const std::string& compiled, int secondsNewer) const {
    std::ofstream(root / name) << "source";
    fs::last_write_time(root / name,
                        fs::last_write_time(root / compiled) + std::chrono::seconds(secondsNewer));
  }

  // Makes `mine` a program that is right, but first runs `fault` if its input is samples/FILE.in.
  void writeFault(const std::string& file, const std::string& fault) const {
    writeProgram("mine", "#!/bin/sh\ncat > input\ncat input >> inputs\nif cmp -s input samples/" +
                             file + ".in; then " + fault + "; fi\nexec ./right < input\n");
  }

  std::vector<std::string> tryCommand(const std::vector<std::string>& arguments,
                                      const std::string& folder = "",
                                      const std::string& script = "tests/try.cmake") const {
    std::vector<std::string> command{"sh", "-c", R"(cd "$0" && exec "$@")", root / folder};
    command.insert(command.end(), {TEMPTER_CMAKE, "-P", script});
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
  }

  Result tryProgram(const std::vector<std::string>& arguments) const {
    return runCommand(tryCommand(arguments));
  }

  Result tryFault(const std::string& file, const std::string& fault) const {
    writeFault(file, fault);
    return tryProgram({"mine"});
  }

  // What a failed try says, up to CMake's own closing error.
  static std::string verdictIn(const Result& result) {
    const auto& [out, err, status] = result;
    EXPECT_EQ(Result(out, "", status), Result("", "", 1)) << err;
    return err.substr(0, err.find("\nCMake Error"));
  }

  std::string verdictOn(const std::string& file, const std::string& fault) const {
    return verdictIn(tryFault(file, fault));
  }

  // The verdict if execute_process gives these results for a file, as it may on Windows.
  std::string verdictOnResults(const std::string& statuses, const std::string& report,
                               const std::string& file = "statement") const {
    std::ofstream(root / "tests/windows.cmake")
        << "function(execute_process)\n"
        << "  set(statuses 0 0 PARENT_SCOPE)\n"
        << "  if(file STREQUAL " << file << ".in)\n"
        << "    set(statuses [[" << statuses << "]] PARENT_SCOPE)\n"
        << "    set(report [[" << report << "]] PARENT_SCOPE)\n"
        << "  endif()\nendfunction()\ninclude(tests/try.cmake)\n";
    return verdictIn(runCommand(tryCommand({"right"}, "", "tests/windows.cmake")));
  }

  void expectOneLine(const std::vector<std::string>& arguments, const std::string& line) const {
    const auto [out, err, status] = tryProgram(arguments);
    EXPECT_EQ(Result(out, err.substr(err.find('\n') + 1), status),
              Result("", "   " + line + "\n\n\n", 1));
  }

  const fs::path root = testing::TempDir() + "/a [copy] " + std::to_string(getpid());
};

Result allRight() {
  return {"", "All right: " + std::to_string(allSamples().size()) + " files.\n", 0};
}

std::string reportOn(const std::string& file, const std::string& output) {
  return std::get<0>(run({"--check", pathTo("samples/" + file + ".in")}, output));
}

constexpr char kAskEndless[] =
    "Does the search mark each cell that it enters, and does every loop end?\n";

std::string withCommand(const std::string& file, const std::string& verdict,
                        const std::string& program) {
  const std::string path = "samples/" + file + ".in";
  return path + ": " + verdict + ". To see all that it says, run:\n  cat " + path + " | ./" +
         program + "\n";
}

std::string crashed(const std::string& file, const std::string& cause,
                    const std::string& program = "mine") {
  return withCommand(file, "crashed (" + cause + ")", program) +
         "Does the reader take N rows from standard input, each one word of M cells?\n" +
         "Can a function that is not void end without a return? C allows that, but C++ does not.\n"
         "Does it overrun an array, or the stack because the search does not mark each cell that "
         "it enters?\n"
         "The README's \"Find your mistake\" has C and C++ flags that show an overrun.\n";
}

std::string rightBut(const std::string& file, const std::string& status) {
  return withCommand(file,
                     "the answers are right, but it ended with exit status " + status +
                         ", not 0.\nA judge may call that Runtime Error",
                     "mine") +
         "Does main return 0? It must be int main, not void main.\n"
         "Does an exception or an array overrun end it after the last answer?\n";
}

constexpr char kAskSource[] =
    "Does it need compiling, or python3 (on Windows, often py) before it?";

std::string didNotStart(const std::string& cause, const std::string& program) {
  return withCommand("statement", "did not start (" + cause + ")", program) + kAskSource +
         "\nIf it has a #! line, is that right?\n";
}

TEST_F(Try, RunsEveryFileOnceAndInOrder) {
  EXPECT_EQ(tryFault("statement", "true"), allRight());
  std::string expected = readFile("samples/statement.in") + readFile("samples/broad.in");
  for (const std::string& name : inputsIn("samples")) {
    if (name != "samples/statement" && name != "samples/broad") expected += readFile(name + ".in");
  }
  for (const std::string name :
       {"white-space", "no-parity", "search-after-success", "no-cell-count"}) {
    expected += readFile("samples/harsh/" + name + ".in");
  }
  EXPECT_EQ(runCommand({"cat", root / "inputs"}), Result(expected, "", 0));
}

TEST_F(Try, FindsTheProgramAsPeopleNameIt) {
  fs::create_directories(root / "my code/mine");
  fs::create_symlink(TEMPTER_SOLUTION, root / "my code/mine.exe");
  for (const std::string& name :
       std::vector<std::string>{"right", "./right", root / "right", "tests/../right",
                                "my code/mine", "my code/mine.exe"}) {
    EXPECT_EQ(tryProgram({name}), allRight()) << name;
  }
}

TEST_F(Try, PassesArgumentsToAProgramHereOrElseOnThePath) {
  std::ofstream(root / "mine.sh") << R"(printf '<%s>' "$@" > arguments; exec ./right)";
  EXPECT_EQ(tryProgram({"sh", "-e", "mine.sh", "a b", "c;d", "-cp", "$e"}), allRight());
  EXPECT_EQ(runCommand({"cat", root / "arguments"}), Result("<a b><c;d><-cp><$e>", "", 0));
  fs::create_symlink(TEMPTER_SOLUTION, root / "cat");
  EXPECT_EQ(tryProgram({"cat", "-"}), allRight());
}

TEST_F(Try, SaysInOneLineWhatIsMissing) {
  for (const std::string name : {"mine.cpp", "mine.py"}) {
    std::ofstream(root / name) << "source";
    const std::string line = "'" + name + "' cannot be run. " + kAskSource;
    expectOneLine({name}, line);
    expectOneLine({name, "argument"}, line);
  }
  const std::vector<std::vector<std::string>> commands{
      {"./mine"}, {"samples"}, {"cat"}, {"./cat", "-"}, {"my", "program"}};
  for (const auto& command : commands) {
    expectOneLine(command,
                  "There is no program '" + command[0] + "'. Is it compiled? Is the path right?");
  }
  expectOneLine({}, "Usage: cmake -P tests/try.cmake PROGRAM [ARGUMENTS]");
  fs::remove(root / "build/tempter");
  expectOneLine({"right"},
                "There is no build/tempter: build it with the README's \"Run it\" command.");
}

// As every file on a Windows drive is under WSL.
TEST_F(Try, DoesNotRunASourceFileThatIsMarkedExecutable) {
  for (const std::string name : {"mine.c", "mine.cpp", "Main.java", "mine.py"}) {
    writeProgram(name, "// T >= 1\nint main() {}\n");
    expectOneLine({name}, "'./" + name + "' cannot be run. " + kAskSource);
  }
  EXPECT_FALSE(fs::exists(root / "=")) << "sh would take the comment for a redirection";
}

TEST_F(Try, RunsAScriptWithASourcesNameOrWithoutAFirstLine) {
  writeProgram("mine.py", "#!/bin/sh\nexec ./right\n");
  EXPECT_EQ(tryProgram({"mine.py"}), allRight());
  writeProgram("mine", "exec ./right\n");
  EXPECT_EQ(tryProgram({"mine"}), allRight());
}

std::string staleWarning(const std::string& source, const std::string& compiled) {
  return "\nWarning: " + source + " is newer than " + compiled +
         ", which is what was tried.\nDid compiling fail, or was it left out?\n";
}

Result allRightBut(const std::string& warning) {
  return {"", std::get<1>(allRight()) + warning, 0};
}

TEST_F(Try, WarnsOfAProgramThatIsOlderThanItsSource) {
  fs::create_directory(root / "my code");
  for (const auto& [name, compiled, source] :
       {std::tuple{"mine", "./mine", "./mine.cpp"},
        {"./a.b", "./a.b", "./a.b.c"},
        {"b", "./b.exe", "./b.cc"},
        {"my code/c.exe", "./my code/c.exe", "./my code/c.cxx"}}) {
    writeProgram(compiled, "#!/bin/sh\nexec ./right\n");
    writeSource(source, compiled, 1);
    EXPECT_EQ(tryProgram({name}), allRightBut(staleWarning(source, compiled)));
    for (const int seconds : {0, -1}) {
      writeSource(source, compiled, seconds);
      EXPECT_EQ(tryProgram({name}), allRight()) << name;
    }
  }
}

TEST_F(Try, WarnsOfAClassThatIsOlderThanItsSource) {
  writeProgram("java", "#!/bin/sh\nexec ./right\n");
  std::ofstream(root / "Main.class") << "compiled";
  writeSource("Main.java", "Main.class", 1);
  EXPECT_EQ(tryProgram({"java", "-Xss8m", "Main"}),
            allRightBut(staleWarning("Main.java", "Main.class")));
  EXPECT_EQ(tryProgram({"java", "Main.java"}), allRight()) << "that compiles it afresh";
  writeSource("Main.java", "Main.class", 0);
  EXPECT_EQ(tryProgram({"java", "Main"}), allRight());
}

TEST_F(Try, WarnsOfAStaleProgramAfterAFailureToo) {
  for (const std::string file : {"statement", "harsh/white-space"}) {
    fs::remove(root / "mine.cpp");
    const std::string verdict = verdictOn(file, "exit 1");
    writeSource("mine.cpp", "mine", 1);
    EXPECT_EQ(verdictIn(tryProgram({"mine"})), verdict + staleWarning("./mine.cpp", "./mine"));
  }
}

TEST_F(Try, DoesNotWarnOfANewerFileThatIsNotTheProgramsSource) {
  writeFault("statement", "true");
  for (const char* other : {"mine.py", "mine.java", "mine.out", "mine2.cpp"}) {
    writeSource(other, "mine", 1);
  }
  EXPECT_EQ(tryProgram({"mine"}), allRight());
  EXPECT_EQ(tryProgram({"sh", "mine"}), allRight());
}

TEST_F(Try, DoesNotBlameTheProgramForASampleThatIsBadInput) {
  std::ofstream(root / "samples/added.in") << "2 2 1\nSS\n..\n0 0 0\n";
  EXPECT_EQ(verdictIn(tryProgram({"right"})),
            "samples/added.in: not judged, because tempter --check failed. Is the file valid "
            "input?\n");
}

TEST_F(Try, DoesNotBlameTheProgramForAnyOtherFailureOfCheck) {
  fs::remove(root / "build/tempter");
  const std::string verdict =
      "samples/harsh/white-space.in: not judged, because tempter --check failed. Is the file "
      "valid input?\n";
  writeProgram("build/tempter",
               "#!/bin/sh\ncat > output\ncase $2 in *white-space.in) exit 2;; esac\n");
  EXPECT_EQ(verdictIn(tryProgram({"right"})), verdict);
  EXPECT_EQ(verdictOnResults("0;Access violation", "", "harsh/white-space"), verdict);
}

TEST_F(Try, StopsAtWrongOutputWithTheReportOfCheck) {
  for (const std::string output :
       {"NO\nNO\n", "NO\nYes; [sure]\n", "NO \nYES\n", "N\nY\n", "NO\nYES\nNO\n"}) {
    fs::remove(root / "inputs");
    EXPECT_EQ(verdictOn("statement", "exec printf '" + output + "'"),
              "samples/statement.in: wrong output.\n" + reportOn("statement", output));
    EXPECT_EQ(fs::file_size(root / "inputs"), readFile("samples/statement.in").size());
  }
}

TEST_F(Try, ShowsAWrongSearchATinyMazeFromTheBroadFileToTrace) {
  ContestSolution solution(Mistake::kAtMostT, 0);
  std::ofstream(root / "wrong") << solution.answers(readFile("samples/broad.in"));
  const std::string verdict = verdictOn("broad", "exec cat wrong");
  EXPECT_EQ(verdict.find("samples/broad.in: wrong output.\n"), 0U) << verdict;
  EXPECT_NE(verdict.find("\n\n2 2 2\n"), std::string::npos) << verdict;
  EXPECT_NE(verdict.find("trace that case by hand"), std::string::npos) << verdict;
}

TEST_F(Try, DoesNotTakeAClosedPipeForACrash) {
  for (const std::string line : {"NO", "debug", "N"}) {
    const std::string wrong =
        "samples/statement.in: wrong output.\n" + reportOn("statement", "NO\nYES\n" + line + "\n");
    const std::string endless = "yes " + line + "; exit";
    EXPECT_EQ(verdictOn("statement", "./right < input; exec " + endless), wrong);
    if (line == "N") continue;  // Without SIGPIPE, that is an answer which a crash has cut short.
    EXPECT_EQ(verdictOn("statement", "./right < input; " + endless), wrong);
    EXPECT_EQ(verdictOn("statement", "./right < input; trap '' PIPE; " + endless), wrong);
  }
}

// Java ignores a failed write.
TEST_F(Try, DoesNotTakeAProgramThatOutlivesItsPipeForASlowOne) {
  EXPECT_EQ(verdictOn("harsh/no-parity", "printf 'debug\ndebug\n'; exec sleep 5"),
            "samples/harsh/no-parity.in: wrong output.\n" + reportOn("harsh/no-parity", "debug"));
}

// The faults are those of a freopen onto standard output, and onto a file that holds the sample.
TEST_F(Try, AsksWhyAnswersAreMissingOrExtra) {
  const std::string questions =
      "\nDoes every path, a pruning included, print exactly one answer and go on to the next "
      "case?\nIs a freopen left in? Does the reader take a newline for a cell?\n";
  EXPECT_EQ(verdictOn("statement", "exec > output"),
            "samples/statement.in: wrong output.\nYour output stops early: case 1 has no answer.\n"
            "\n4 4 5\nS.X.\n..X.\n..XD\n....\n\nCase 1: 4 x 4, T = 5: NO\n"
            "  The shortest route takes 7 steps.\n  Possible T: 7 9\n" +
                questions + "Does your program loop until it reads 0 0 0?\n");
  EXPECT_EQ(verdictOn("broad", "exec ./right < samples/statement.in"),
            "samples/broad.in: wrong output.\nYour output has only 2 answers for 2000 cases.\n"
            "Line 2 is the first that disagrees: YES where NO was expected.\n" +
                questions);
  EXPECT_EQ(verdictOn("statement", "exec ./right < samples/broad.in"),
            "samples/statement.in: wrong output.\nYour output has more than 2 answers for 2 "
            "cases.\nLine 2 is the first that disagrees: NO where YES was expected.\n" +
                questions + "Does your program stop at 0 0 0?\n");
}

TEST_F(Try, DropsOnlyTheLinesOnACrashFromTheReportOnAProgramThatEndedWell) {
  const std::vector<std::pair<std::string, std::string>> outputs{
      {"NO\n",
       "Did it crash or time out? That loses buffered answers, so it may have got further.\n"
       "Flush after each answer, with fflush(stdout) or std::endl, to see how far.\n"},
      {"YES\n", "Did it crash or time out?\n"},
      {"Did it crash?\n", ""}};
  for (const auto& [output, dropped] : outputs) {
    const std::string verdict = verdictOn("statement", "exec printf '" + output + "'");
    EXPECT_EQ(verdict + dropped,
              "samples/statement.in: wrong output.\n" + reportOn("statement", output));
  }
}

TEST_F(Try, NamesACrashWhateverWasPrintedBeforeIt) {
  for (const std::string output : {"", "N", "NO\nY", "NO\nYE", "YES\n", "NO\nYES\n"}) {
    EXPECT_EQ(verdictOn("statement", "printf '" + output + "'; ulimit -c 0; kill -SEGV $$"),
              crashed("statement", "Segmentation fault"));
    if (output == "NO\nYES\n") continue;
    EXPECT_EQ(verdictOn("statement", "printf '" + output + "'; exit 1"),
              crashed("statement", "exit status 1, not 0"));
  }
  EXPECT_EQ(verdictOn("statement", "echo NO; exit 127"),
            crashed("statement", "exit status 127, not 0"));
}

TEST_F(Try, SaysThatTheAnswersAreRightIfOnlyTheExitStatusIsWrong) {
  buildTextbook({{R"("YES" : "NO");)", R"("YES" : "NO"); return 1;)"}}, root / "mine");
  EXPECT_EQ(verdictIn(tryProgram({"mine"})), rightBut("statement", "1"));
  // A void main may leave any status, and a different one on each file.
  for (const auto& [file, status] : {std::pair<std::string, std::string>{"statement", "127"},
                                     {"broad", "3"},
                                     {"harsh/white-space", "255"}}) {
    EXPECT_EQ(verdictOn(file, "./right < input; exit " + status), rightBut(file, status));
  }
}

TEST_F(Try, ShowsWhatIsWrongWithAFullSetOfAnswersWhateverTheExitStatus) {
  for (const std::string output : {"NO\nNO\n", "NO \nYES\n"}) {
    EXPECT_EQ(verdictOn("statement", "printf '" + output + "'; exit 4"),
              "samples/statement.in: wrong output.\n" + reportOn("statement", output));
    EXPECT_EQ(verdictOn("statement", "printf '" + output + "'; ulimit -c 0; kill -SEGV $$"),
              crashed("statement", "Segmentation fault"));
  }
}

TEST_F(Try, GivesACommandThatShowsAllThatACrashSays) {
  fs::create_directories(root / "Bo's $code");
  const std::string crash = "#!/bin/sh\nhead -n 1 >&2; printf '<%s>' \"$@\" >&2; exit 1\n";
  for (const char* name : {"mine", "Bo's $code/mine.exe"}) writeProgram(name, crash);
  const auto expectSaid = [&](std::vector<std::string> command, const std::string& folder,
                              const std::string& script) {
    command.insert(command.end(), {"a b", "c;d's"});
    const std::string verdict = verdictIn(runCommand(tryCommand(command, folder, script)));
    const std::size_t start = verdict.find("  cat ");
    const std::string line = verdict.substr(start, verdict.find('\n', start) - start);
    EXPECT_EQ(runCommand({"sh", "-c", "cd \"$0\" && " + line, root / folder}),
              Result("", "4 4 5\n<a b><c;d's>", 1))
        << line;
  };
  expectSaid({"mine"}, "", "tests/try.cmake");
  expectSaid({"sh", "mine"}, "", "./tests/try.cmake");
  expectSaid({"Bo's $code/mine"}, "", "tests/try.cmake");
  expectSaid({"../mine"}, "tests", "try.cmake");
  expectSaid({root / "mine"}, "build", root / "tests/try.cmake");
}

TEST_F(Try, KeepsTheStartOfAPathOutOfQuotesForPowerShell) {
  writeProgram("my program", "#!/bin/sh\nexit 1\n");
  EXPECT_EQ(verdictIn(tryProgram({"my program"})),
            crashed("statement", "exit status 1, not 0", "'my program'"));
}

TEST_F(Try, SaysThatAProgramDidNotStart) {
  writeProgram("mine", "#!/no/such/interpreter\n");
  const std::string verdict = verdictIn(tryProgram({"mine"}));
  EXPECT_TRUE(verdict == didNotStart("exit status 126, not 0", "mine") ||  // It depends on the sh.
              verdict == didNotStart("exit status 127, not 0", "mine"))
      << verdict;
  EXPECT_EQ(verdictOn("statement", "exec ./samples"),
            didNotStart("exit status 126, not 0", "mine"));
}

TEST_F(Try, ReadsTheStatusesOfWindows) {
  const std::string nothing = reportOn("statement", "");
  for (const std::string code :
       {"Exit code 0xc0000135", "Exit code 0xc0000139", "Exit code 0xc000007b"}) {
    for (const char* rest : {"\n;3", ";3"}) {
      EXPECT_EQ(verdictOnResults(code + rest, nothing),
                "samples/statement.in: did not start (" + code +
                    "), for want of a DLL.\nDoes compiling with -static help?\n");
    }
  }
  EXPECT_EQ(verdictOnResults("unknown error;3", nothing), didNotStart("unknown error", "right"));
  EXPECT_EQ(verdictOnResults("Bad EXE format", ""), didNotStart("Bad EXE format", "right"));
  EXPECT_EQ(verdictOnResults("Exit code 0xc0000409\n;3", nothing),
            crashed("statement", "Exit code 0xc0000409", "right"));
  EXPECT_EQ(verdictOnResults("-1;3", nothing),
            crashed("statement", "exit status -1, not 0", "right"));
  EXPECT_EQ(verdictOnResults("-1;3", reportOn("statement", "debug")),
            "samples/statement.in: wrong output.\n" + reportOn("statement", "debug"));
}

TEST_F(Try, KeepsNothingOfStandardError) {
  const auto peakMemory = [&](const std::string& fault) {
    writeFault("statement", fault);
    rusage usage{};
    EXPECT_EQ(runCommand(tryCommand({"mine"}), "", Feed::kRedirected, &usage), allRight());
    return usage.ru_maxrss;
  };
  EXPECT_LT(peakMemory("yes debug | head -c 200000000 >&2"), 2 * peakMemory("true"));
}

// .ci/run tries real overruns, and a real leak.
TEST_F(Try, MakesSanitizersAbortAndAllowsLeaksAndKeepsTheirOtherOptions) {
  writeFault("statement", R"(echo "$UBSAN_OPTIONS $ASAN_OPTIONS" > options)");
  std::vector<std::string> command = tryCommand({"mine"});
  command.insert(command.begin(),
                 {"env", "UBSAN_OPTIONS=print_stacktrace=1", "ASAN_OPTIONS=symbolize=0"});
  EXPECT_EQ(runCommand(command), allRight());
  EXPECT_EQ(runCommand({"cat", root / "options"}),
            Result("print_stacktrace=1:halt_on_error=1:abort_on_error=1 "
                   "symbolize=0:abort_on_error=1:detect_leaks=0\n",
                   "", 0));
}

TEST_F(Try, LimitsProcessorTimeToSomewhatMoreThanTheTimeLimit) {
  for (const auto& [file, limit] : {std::pair{"broad", "14\n"}, {"harsh/no-parity", "5\n"}}) {
    EXPECT_EQ(tryFault(file, "ulimit -H -t > limit"), allRight());
    EXPECT_EQ(runCommand({"cat", root / "limit"}), Result(limit, "", 0));
  }
  for (const std::string signal : {"KILL", "XCPU"}) {  // What Linux and macOS send at that limit.
    EXPECT_EQ(verdictOn("broad", "ulimit -c 0; kill -" + signal + " $$"),
              "samples/broad.in: killed.\nDid it use up 14 s of CPU time, or the memory?\n" +
                  std::string(kAskEndless) + "Is a freopen left in?\n");
  }
}

// A search that never marks cells runs out of time on broad.in.
TEST_F(Try, GivesTenSecondsToAFileThatTestsAnswersAndAsksAboutMarks) {
  EXPECT_EQ(verdictOn("broad", "exec sleep 15"),
            "samples/broad.in: too slow. It had not finished after 10 s.\n"
            "This file needs no pruning.\n" +
                std::string(kAskEndless) + "Is a freopen left in?\n");
  EXPECT_EQ(tryFault("harsh/white-space", "sleep 1.5"), allRight());
}

TEST_F(Try, GivesOneSecondToAFileThatTestsSpeedAndAsksAboutItsPruning) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"harsh/no-parity",
       "Does it have a parity pruning that works? See the README's \"The idea\".\n"
       "Does it test x % 2 == 1? In C, C++ and Java, that is never true of a negative x.\n"},
      {"harsh/search-after-success",
       "Does the search stop at the first route?\n"
       "Does it turn back when it reaches D too early, rather than search on past D?\n"},
      {"harsh/no-cell-count",
       "Does it answer NO at once if T > floor cells + 1?\n"
       "That is the open-cells pruning. All else passed, and HDU has accepted a program without "
       "it,\ngoing by the verdict (515 ms) that its author posted with the code.\n"}};
  for (const auto& [file, questions] : files) {
    const std::string slow = "samples/" + file + ".in: too slow. It had not finished after 1 s.\n";
    EXPECT_EQ(verdictOn(file, "exec sleep 5"),
              slow + questions +
                  "Is it built with -O2, and without sanitizers or debug prints?\n"
                  "Is the machine busy? The limit is by the clock, and is meant for C and C++.\n");
  }
}

TEST_F(Try, SaysNothingOfSpeedToAProgramThatIsWrongOrCrashesOnASpeedFile) {
  EXPECT_EQ(verdictOn("harsh/no-cell-count", "exit 1"),
            crashed("harsh/no-cell-count", "exit status 1, not 0"));
  std::string yeses;
  for (int i = 0; i < 100; ++i) yeses += "YES\n";
  EXPECT_EQ(
      verdictOn("harsh/no-cell-count", "exec printf '" + yeses + "'"),
      "samples/harsh/no-cell-count.in: wrong output.\n" + reportOn("harsh/no-cell-count", yeses));
}

constexpr char kWhiteSpaceHint[] =
    "\nThe file has stray spaces, tabs, blank lines and CRs, not shown here.\n"
    "Does your reader skip them, as cin, scanf(\" %c\"), Java's next() and Python's\n"
    "sys.stdin.read().split() do?\n";

TEST_F(Try, AsksOnlyAboutWhiteSpaceAfterWrongOutputAmongStraySpaces) {
  const std::string right = readFile("samples/harsh/white-space.out");
  const std::string allNo = "NO\nNO\nNO\nNO\nNO\nNO\n";
  for (const auto& [output, advice] : {std::pair{allNo, "\nRun that case alone"},
                                       {allNo + "NO\n", "\nDoes every path"},
                                       {"NO\n", "\nDoes every path"},
                                       {"YES\n", "\nDoes every path"},
                                       {"debug\n", "no advice"},
                                       {right + "\n", "no advice"}}) {
    const std::string report = reportOn("harsh/white-space", output);
    const std::string verdict = verdictOn("harsh/white-space", "exec printf '" + output + "'");
    EXPECT_EQ(verdict, "samples/harsh/white-space.in: wrong output.\n" +
                           report.substr(0, report.find(advice)) + kWhiteSpaceHint);
    EXPECT_EQ(std::count(verdict.begin(), verdict.end(), '?'), 1) << verdict;
    EXPECT_EQ(verdict.find("The smallest is case") != std::string::npos, output == allNo)
        << verdict;
  }
}

TEST_F(Try, AsksOnlyAboutWhiteSpaceAfterAnyOtherVerdictAmongStraySpaces) {
  const std::string file = "harsh/white-space";
  EXPECT_EQ(verdictOn(file, "exit 1"),
            withCommand(file, "crashed (exit status 1, not 0)", "mine") + kWhiteSpaceHint);
  EXPECT_EQ(verdictOn(file, "kill -KILL $$"),
            "samples/" + file + ".in: killed.\n" + kWhiteSpaceHint);
  EXPECT_EQ(verdictOnResults("Process terminated due to timeout", "", file),
            "samples/" + file +
                ".in: too slow. It had not finished after 10 s.\n"
                "This file needs no pruning.\n" +
                kWhiteSpaceHint);
}

}  // namespace
}  // namespace support
