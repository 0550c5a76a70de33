// tests/try.cmake, run from a copy of the project's folders. The user's programs are shell scripts.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <set>
#include <sstream>

#include "support/contest_solution.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace support {
namespace {

namespace fs = std::filesystem;

class Try : public testing::Test {
 protected:
  Try() {
    for (const char* folder : {"tests", "build", "samples/harsh"}) {
      fs::create_directories(root / folder);
    }
    fs::copy(pathTo("tests/try.cmake"), root / "tests");
    fs::copy(pathTo("tests/advice.cmake"), root / "tests");
    for (const std::string& name : allSamples()) {
      fs::copy(pathTo(name + ".in"), root / (name + ".in"));
    }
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

  // At most eight questions and 50 lines. Each question is alone on its line, and none is repeated.
  static void expectEasyToRead(const std::string& verdict) {
    std::istringstream text(verdict);
    std::set<std::string> questions;
    for (std::string line; std::getline(text, line);) {
      if (line.find('?') == std::string::npos) continue;
      EXPECT_EQ(line.find('?'), line.size() - 1) << line;
      EXPECT_EQ(line.find(". "), std::string::npos) << line;
      EXPECT_TRUE(questions.insert(line).second) << verdict;
    }
    EXPECT_LE(questions.size(), 8U) << verdict;
    EXPECT_LE(std::count(verdict.begin(), verdict.end(), '\n'), 50) << verdict;
  }

  // What a failed try says, up to CMake's own closing error.
  static std::string verdictIn(const Result& result) {
    const auto& [out, err, status] = result;
    EXPECT_EQ(Result(out, "", status), Result("", "", 1)) << err;
    std::string verdict = err.substr(0, err.find("\nCMake Error"));
    expectEasyToRead(verdict);
    return verdict;
  }

  std::string verdictOn(const std::string& file, const std::string& fault) const {
    return verdictIn(tryFault(file, fault));
  }

  // The verdict on Windows, if execute_process gives these results for a file.
  std::string verdictOnResults(const std::string& statuses, const std::string& report,
                               const std::string& file = "statement") const {
    writeProgram("mine", "");
    std::ofstream(root / "tests/windows.cmake")
        << "set(CMAKE_HOST_WIN32 1)\nunset(CMAKE_HOST_UNIX)\n"
        << "function(execute_process)\n"
        << "  set(statuses 0 0 PARENT_SCOPE)\n"
        << "  if(file STREQUAL " << file << ".in)\n"
        << "    set(statuses [[" << statuses << "]] PARENT_SCOPE)\n"
        << "    set(report [[" << report << "]] PARENT_SCOPE)\n"
        << "  endif()\nendfunction()\ninclude(tests/try.cmake)\n";
    return verdictIn(runCommand(tryCommand({"mine"}, "", "tests/windows.cmake")));
  }

  // Runs the command that a verdict gives, as a user would.
  Result pasteCommandIn(const std::string& verdict, const std::string& folder = "") const {
    const std::size_t start = verdict.find("  cat ");
    const std::string line = verdict.substr(start, verdict.find('\n', start) - start);
    return runCommand({"sh", "-c", "cd \"$0\" && " + line, root / folder});
  }

  // CMake indents the lines of an error, and must not wrap them.
  void expectError(const std::vector<std::string>& arguments, const std::string& text) const {
    std::istringstream lines(text);
    std::string indented;
    for (std::string line; std::getline(lines, line);) indented += "   " + line + '\n';
    const auto [out, err, status] = tryProgram(arguments);
    EXPECT_EQ(Result(out, err.substr(err.find('\n') + 1), status),
              Result("", indented + "\n\n", 1));
  }

  const fs::path root =
      fs::canonical(testing::TempDir()) / ("a \"[copy]\" " + std::to_string(getpid()));
};

Result allRight() {
  return {"", "All right: " + std::to_string(allSamples().size()) + " files.\n", 0};
}

constexpr char kAskHang[] =
    "Does it forget to mark visited cells?\n"
    "Is there an endless loop?\n"
    "Does it get stuck while it reads the input?\n"
    "  The README's \"Read the input\" has code that avoids this and other mistakes in reading.\n"
    "In C or C++, did you forget to remove a call to freopen?\n";
constexpr char kAskInput[] =
    "Does your program expect the maze in a different form?\n"
    "  Each of the N rows is one word of M cells.\n"
    "  The README's \"Read the input\" has code that avoids this and other mistakes in reading.\n"
    "Does it read a file instead of standard input?\n";
constexpr char kAskSource[] =
    "Does the file need to be compiled first?\n"
    "In Python, did you forget python3 before the file?\n"
    "  On Windows, try py or python instead.\n";
constexpr char kAskStop[] =
    "Does your search go on after it finds the first route?\n"
    "  Setting a flag is not enough.\n"
    "  Every call must return as soon as a route of exactly T steps is found.\n"
    "  That can leave cells marked, so clear those marks before you read each case.\n"
    "  Also reset the flag, and anything else that the search changes, such as a count of steps.\n"
    "Does your search go on past D when it reaches D too early?\n";
constexpr char kAskCrash[] =
    "Does it use an index outside an array?\n"
    "  The README's \"Find your mistake\" has C and C++ flags that show such an overrun.\n"
    "In C or C++, did you forget an & in a call to scanf?\n"
    "  A single int or char needs it, as in scanf(\"%d\", &n). An array or a pointer does not.\n"
    "In C or C++, did you forget a return in a function that is not void?\n"
    "Does your search forget to mark visited cells?\n"
    "  That can overflow the stack.\n";
constexpr char kAskException[] = "Did an exception cause that exit status?\n";
constexpr char kAskMain[] =
    "In C or C++, did you write void main instead of int main?\n"
    "In C or C++, does main return a number other than 0?\n";

constexpr char kMayHaveCrashed[] =
    "an answer is missing or cut short, and your program ended with exit status 3, not 0.\n"
    "On Windows, a crash can give that status.";
constexpr char kNotJudged[] =
    "not judged, because tempter --check failed.\nIs this file valid input?\n";

std::string rerun(const std::string& file, const std::string& program = "mine") {
  return "\nTo see your program's output and error messages, run:\n  cat samples/" + file +
         ".in | ./" + program + "\n";
}

// A report of --check with the questions on an exit status. An exception is asked about once.
std::string withStatusQuestions(const std::string& report) {
  if (report.find("Did an exception") != std::string::npos) return report + kAskMain;
  return report + '\n' + kAskException + kAskMain;
}

enum Verdict {
  kPass,
  kWrong,
  kRightBut,
  kWrongAnd,
  kSilent,
  kNoStart,
  kCrash,
  kMayCrash,
  kKilled,
  kSlow
};

// What is said of a program, given the name of its ending and the report of --check.
std::string wording(Verdict verdict, const std::string& ending, const std::string& report = "",
                    const std::string& file = "statement", const std::string& program = "mine") {
  const std::string start = "samples/" + file + ".in: ", run = rerun(file, program);
  switch (verdict) {
    case kWrong:
      return start + "wrong output." + run + report;
    case kRightBut:
      return start + "the answers are right, but your program ended with " + ending +
             ".\nA judge may call that Runtime Error." + run +
             "Does it go on after it reads 0 0 0?\n" + kAskException + kAskMain;
    case kWrongAnd:
      return start + "wrong output, and the program ended with " + ending + "." + run +
             withStatusQuestions(report);
    case kSilent:
      return start + "no answer, and your program ended with " + ending + "." + run +
             "In Java or Python, did it throw an exception?\n"
             "  A bad index or a very deep recursion can cause one.\n"
             "In Python, is there a syntax error?\n"
             "In Java, did you forget to compile your program?\n"
             "In Java, does your command give the wrong class name?\n" +
             kAskInput + "In C or C++, did you forget to remove a call to freopen?\n";
    case kNoStart:
      return start + "no answer. It looks as if your program did not start (" + ending + ")." +
             run + kAskSource +
             "In a script, is the #! line wrong?\n"
             "On Windows, is a DLL missing?\n"
             "  In C or C++, try compiling with the flag -static.\n" +
             kAskException + kAskMain;
    case kCrash:
      return start + "crashed (" + ending + ")." + run + kAskCrash + kAskInput;
    case kMayCrash:
      return start + kMayHaveCrashed + run + kAskCrash + kAskInput + kAskMain;
    case kKilled:
      return start +
             "killed. A signal stopped your program.\n"
             "Did it reach the limit of 14 s of CPU time?\nDid it run out of memory?\n" +
             kAskHang;
    case kSlow:
      return start + "too slow. Your program did not finish within 10 s.\n" + kAskStop +
             "Does it go on after T steps?\n" + kAskHang;
    case kPass:
      break;
  }
  return std::get<1>(allRight());
}

// A row of the table of verdicts: an ending, and what it gets with each kind of output.
struct Row {
  std::string ending, name;
  Verdict right, noAnswer, tooFew, faulty, cutShort, strayLine;

  // Outputs for statement.in, whose answers are NO and YES.
  std::vector<std::pair<std::string, Verdict>> cells() const {
    return {{"NO\nYES\n", right},
            {"", noAnswer},
            {"\n", noAnswer},
            {"NO\n", tooFew},
            {"YES\n", tooFew},
            {"NO\nNO\n", faulty},
            {"NO \nYES\n", faulty},
            {"N", cutShort},
            {"NO\nY", cutShort},
            {"NO\nYE", cutShort},
            {"NO\nYES\nNO\n", strayLine},
            {"NO\nNO\nYes; [sure\n", strayLine},
            {"NO\nYes\n", strayLine},
            {"All right\n", strayLine}};
  }
};

// The number of different pairs of an ending and an output.
std::size_t countCells(const std::vector<Row>& table) {
  std::set<std::pair<std::string, std::string>> pairs;
  for (const Row& row : table) {
    for (const auto& [output, verdict] : row.cells()) pairs.emplace(row.ending, output);
  }
  return pairs.size();
}

TEST_F(Try, GivesEachEndingItsVerdictWithEachKindOfOutput) {
  const std::vector<Row> table{
      {"exit 0", "", kPass, kWrong, kWrong, kWrong, kWrong, kWrong},
      {"exit 3", "exit status 3, not 0", kRightBut, kSilent, kWrongAnd, kWrongAnd, kWrongAnd,
       kWrong},
      {"exit 127", "exit status 127, not 0", kRightBut, kNoStart, kWrongAnd, kWrongAnd, kWrongAnd,
       kWrong},
      {"kill -SEGV $$", "Segmentation fault", kCrash, kCrash, kCrash, kCrash, kCrash, kCrash},
      {"kill -PIPE $$", "SIGPIPE", kCrash, kCrash, kCrash, kCrash, kWrong, kWrong},
      // What Linux and macOS send at the limit on processor time.
      {"kill -KILL $$", "", kKilled, kKilled, kKilled, kKilled, kKilled, kKilled},
      {"kill -XCPU $$", "", kKilled, kKilled, kKilled, kKilled, kKilled, kKilled}};
  EXPECT_EQ(countCells(table), 7U * 14U);
  for (const Row& row : table) {
    for (const auto& [output, verdict] : row.cells()) {
      const Result result =
          tryFault("statement", "printf '" + output + "'; ulimit -c 0; " + row.ending);
      EXPECT_EQ(verdict == kPass ? std::get<1>(result) : verdictIn(result),
                wording(verdict, row.name, reportOn("statement", output)))
          << output << row.ending;
    }
  }
}

// The endings on Windows, and a time-out without the wait.
TEST_F(Try, GivesEachSimulatedEndingItsVerdictWithEachKindOfOutput) {
  const std::vector<Row> table{
      {"-1;", "exit status -1, not 0", kRightBut, kSilent, kWrongAnd, kWrongAnd, kWrongAnd, kWrong},
      // From abort() with msvcrt, or from a void main. No other number suggests a crash.
      {"3;", "exit status 3, not 0", kRightBut, kMayCrash, kMayCrash, kWrongAnd, kMayCrash, kWrong},
      {"13;", "exit status 13, not 0", kRightBut, kSilent, kWrongAnd, kWrongAnd, kWrongAnd, kWrong},
      {"30;", "exit status 30, not 0", kRightBut, kSilent, kWrongAnd, kWrongAnd, kWrongAnd, kWrong},
      {"Exit code 0xc0000409\n;", "Exit code 0xc0000409", kCrash, kCrash, kCrash, kCrash, kCrash,
       kCrash},
      {"Process terminated due to timeout", "", kSlow, kSlow, kSlow, kSlow, kSlow, kWrong}};
  EXPECT_EQ(countCells(table), 6U * 14U);
  for (const Row& row : table) {
    for (const auto& [output, verdict] : row.cells()) {
      const auto [report, err, status] = checkSample("statement", output);
      const std::string ofCheck = row.ending.back() == ';' ? std::to_string(status) : "";
      EXPECT_EQ(verdictOnResults(row.ending + ofCheck, report), wording(verdict, row.name, report))
          << output << row.ending;
    }
  }
}

std::vector<std::string> filesInOrder() {
  std::vector<std::string> names{"samples/statement", "samples/broad"};
  for (const std::string& name : inputsIn("samples")) {
    if (name != "samples/statement" && name != "samples/broad") names.push_back(name);
  }
  for (const std::string name :
       {"white-space", "no-parity", "search-after-success", "no-cell-count"}) {
    names.push_back("samples/harsh/" + name);
  }
  return names;
}

TEST_F(Try, RunsEveryFileOnceAndInOrder) {
  EXPECT_EQ(tryFault("statement", "true"), allRight());
  std::string expected;
  for (const std::string& name : filesInOrder()) expected += readFile(name + ".in");
  EXPECT_EQ(runCommand({"cat", root / "inputs"}), Result(expected, "", 0));
}

TEST_F(Try, SkipsFilesThatASystemOrAnEditorLeavesBehind) {
  for (const char* stray : {"._at-most-t.in", "._at-most-t.out", ".DS_Store", "statement.in~"}) {
    std::ofstream(root / "samples" / stray) << "This is not a sample.";
  }
  EXPECT_EQ(tryProgram({"right"}), allRight());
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

// "java Main" looks for Main.class there.
TEST_F(Try, RunsTheProgramInTheUsersOwnFolder) {
  fs::create_directory(root / "my code");
  writeProgram("my code/mine", R"(#!/bin/sh
    pwd -P > "${0%/*}/folder"; exec "${0%/*}/../right")");
  for (const fs::path& folder : {root / "my code", root / "build"}) {
    EXPECT_EQ(runCommand(tryCommand({root / "my code/mine"}, folder, root / "tests/try.cmake")),
              allRight());
    EXPECT_EQ(runCommand({"cat", root / "my code/folder"}), Result(folder.string() + '\n', "", 0));
  }
}

TEST_F(Try, SaysWhatIsMissing) {
  for (const std::string name : {"mine.cpp", "mine.py"}) {
    std::ofstream(root / name) << "source";
    const std::string text = "'" + name + "' cannot be run.\n" + kAskSource;
    expectError({name}, text);
    expectError({name, "argument"}, text);
  }
  expectError({}, "Usage: cmake -P tests/try.cmake PROGRAM [ARGUMENTS]");
  fs::remove(root / "build/tempter");
  expectError({"right"},
              "There is no build/tempter. Build it with the README's \"Run it\" command.");
}

// PATH is searched only for a bare name that has an argument after it.
TEST_F(Try, SaysWhereItLookedForAMissingProgram) {
  const auto missing = [&](const std::string& name, const std::string& elsewhere = "") {
    return "There is no program '" + (root / name).string() + "'" + elsewhere +
           ".\nDid you forget to compile it?\nIs the path wrong?\n"
           "Did you forget the last word of \"python3 mine.py\" or \"java Main\"?\n"
           "In Python, does your computer have another name for python3?\n"
           "  On Windows, try py or python instead.";
  };
  expectError({"./mine"}, missing("mine"));
  expectError({root / "mine"}, missing("mine"));
  expectError({"samples"}, missing("samples"));
  expectError({"cat"}, missing("cat"));
  expectError({"./cat", "-"}, missing("cat"));
  expectError({"my", "program"}, missing("my", ", and no 'my' on PATH"));
}

// As every file on a Windows drive is under WSL.
TEST_F(Try, DoesNotRunASourceFileThatIsMarkedExecutable) {
  for (const std::string name : {"mine.c", "mine.cpp", "Main.java", "mine.py", "OLD.CPP", "a.Py"}) {
    writeProgram(name, "// T >= 1\nint main() {}\n");
    expectError({name}, "'./" + name + "' cannot be run.\n" + kAskSource);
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
         ", the program that was tested.\n"
         "Compile it again, and look for errors. If compiling fails, the old program may stay.\n";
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

// The longest verdict shows two cases of the largest size, each with the reason for its NO.
TEST_F(Try, FitsTheLongestVerdictOnAScreenAndAsksOnceAboutAnException) {
  const std::string maze = "6 6 49\nS.....\n......\n......\n......\n......\n.....D\n";
  std::ofstream(root / "samples/added.in") << maze << maze << "0 0 0\n";
  writeFault("added", "echo NO; exit 1");
  writeSource("mine.cpp", "mine", 1);
  const std::string verdict = verdictIn(tryProgram({"mine"}));
  EXPECT_EQ(std::count(verdict.begin(), verdict.end(), '\n'), 47) << verdict;
  EXPECT_EQ(std::count(verdict.begin(), verdict.end(), '?'), 8) << verdict;
  EXPECT_NE(verdict.find("\nDid an exception stop your program?\n"), std::string::npos) << verdict;
  EXPECT_EQ(verdict.find("Did an exception"), verdict.rfind("Did an exception")) << verdict;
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
  EXPECT_EQ(verdictIn(tryProgram({"right"})), "samples/added.in: " + std::string(kNotJudged));
}

TEST_F(Try, DoesNotBlameTheProgramForAnyOtherFailureOfCheck) {
  fs::remove(root / "build/tempter");
  const std::string verdict = "samples/harsh/white-space.in: " + std::string(kNotJudged);
  writeProgram("build/tempter",
               "#!/bin/sh\ncat > output\ncase $2 in *white-space.in) exit 2;; esac\n");
  EXPECT_EQ(verdictIn(tryProgram({"right"})), verdict);
  EXPECT_EQ(verdictOnResults("0;Access violation", "", "harsh/white-space"), verdict);
  EXPECT_EQ(verdictOnResults("3;1", "", "harsh/white-space"), verdict);
}

// On Windows, tempter cannot open a path with a character outside the system's code page.
TEST_F(Try, GivesCheckNoPartOfTheCheckoutsOwnPath) {
  fs::remove(root / "build/tempter");
  fs::create_symlink(TEMPTER_PROGRAM, root / "build/real");
  writeProgram("build/tempter", R"(#!/bin/sh
    echo "$@" >> "${0%/*}/calls"; exec "${0%/*}/real" "$@")");
  std::string expected;
  for (const std::string& name : filesInOrder()) expected += "--check " + name + ".in\n";
  const auto expectPlainPaths = [&](const std::string& folder, const std::string& script) {
    EXPECT_EQ(runCommand(tryCommand({root / "right"}, folder, script)), allRight()) << script;
    EXPECT_EQ(runCommand({"cat", root / "build/calls"}), Result(expected, "", 0)) << script;
    fs::remove(root / "build/calls");
  };
  expectPlainPaths("", "tests/try.cmake");  // The README's command.
  expectPlainPaths("build", root / "tests/try.cmake");
  expectPlainPaths("..", root.filename() / "tests/try.cmake");
}

TEST_F(Try, StopsAtTheFirstFileThatFails) {
  EXPECT_EQ(verdictOn("statement", "exit 1"), wording(kSilent, "exit status 1, not 0"));
  EXPECT_EQ(fs::file_size(root / "inputs"), readFile("samples/statement.in").size());
}

TEST_F(Try, GivesTheStatusAndTheReportOnALongFile) {
  ContestSolution solution(Mistake::kAtMostT, 0);
  const std::string manyWrong = solution.answers(readFile("samples/broad.in"));
  const std::string report = reportOn("broad", manyWrong);
  ASSERT_GE(std::stoi(report), 10);
  EXPECT_NE(report.find("\n\n2 2 2\n"), std::string::npos) << "a maze small enough to trace";
  std::ofstream(root / "wrong") << manyWrong;
  EXPECT_EQ(verdictOn("broad", "exec cat wrong"), wording(kWrong, "", report, "broad"));
  for (const std::string& output : {manyWrong, std::string("NO\nNO\n")}) {
    std::ofstream(root / "output") << output;
    EXPECT_EQ(verdictOn("broad", "cat output; exit 1"),
              wording(kWrongAnd, "exit status 1, not 0", reportOn("broad", output), "broad"));
  }
}

TEST_F(Try, ReadsAPositionOfSeveralDigitsInTheReport) {
  for (const char* count : {"12", "100"}) {  // The next cases, 13 and 101, start with a 1.
    const std::string right =
        std::get<0>(runCommand({"head", "-n", count, pathTo("samples/broad.out")}));
    std::ofstream(root / "output") << right;
    EXPECT_EQ(verdictOn("broad", "cat output; exit 1"),
              wording(kWrongAnd, "exit status 1, not 0", reportOn("broad", right), "broad"));
    EXPECT_EQ(verdictOn("broad", "cat output; exec yes debug"),
              wording(kWrong, "", reportOn("broad", right + "debug\n"), "broad"));
  }
}

TEST_F(Try, ShowsAStrayLineAsItIsEvenIfItLooksLikeAVariable) {
  const std::string line = R"(@status@ ${file} "a;b" \n)";
  std::ofstream(root / "output") << line;
  for (const std::string file : {"statement", "harsh/white-space"}) {
    const std::string verdict = verdictOn(file, "exec cat output");
    EXPECT_NE(verdict.find(": '" + line + "'\n"), std::string::npos) << verdict;
  }
}

TEST_F(Try, DoesNotHoldAClosedPipeAgainstTheProgram) {
  for (const std::string line : {"NO", "debug", "N"}) {
    const std::string wrong = wording(kWrong, "", reportOn("statement", "NO\nYES\n" + line + "\n"));
    const std::string endless = "yes " + line + "; exit";
    EXPECT_EQ(verdictOn("statement", "./right < input; exec " + endless), wrong);
    if (line == "N") continue;  // Without SIGPIPE, that may be an answer that was cut short.
    EXPECT_EQ(verdictOn("statement", "./right < input; " + endless), wrong);
    EXPECT_EQ(verdictOn("statement", "./right < input; trap '' PIPE; " + endless), wrong);
  }
}

// Java ignores a failed write.
TEST_F(Try, DoesNotTakeAProgramThatOutlivesItsPipeForASlowOne) {
  EXPECT_EQ(verdictOn("harsh/no-parity", "printf 'debug\ndebug\n'; exec sleep 5"),
            wording(kWrong, "", reportOn("harsh/no-parity", "debug"), "harsh/no-parity"));
}

TEST_F(Try, GivesACommandThatShowsAllThatTheProgramSays) {
  fs::create_directories(root / "Bo's $code");
  const std::string failing = "#!/bin/sh\nhead -n 1 >&2; printf '<%s>' \"$@\" >&2; exit 1\n";
  for (const char* name : {"mine", "Bo's $code/mine.exe"}) writeProgram(name, failing);
  const auto expectSaid = [&](std::vector<std::string> command, const std::string& folder,
                              const std::string& script) {
    command.insert(command.end(), {"a b", "c;d's"});
    const std::string verdict = verdictIn(runCommand(tryCommand(command, folder, script)));
    EXPECT_EQ(pasteCommandIn(verdict, folder), Result("", "4 4 5\n<a b><c;d's>", 1)) << verdict;
  };
  expectSaid({"mine"}, "", "tests/try.cmake");
  expectSaid({"sh", "mine"}, "", "./tests/try.cmake");
  expectSaid({"Bo's $code/mine"}, "", "tests/try.cmake");
  expectSaid({"../mine"}, "tests", "try.cmake");
  expectSaid({root / "mine"}, "build", root / "tests/try.cmake");
}

// As when a thread of a Java or Python program throws: a trace, too few answers and status 0.
TEST_F(Try, LeadsToAnExceptionThatLeavesStatusZero) {
  for (const std::string output : {"", "NO\n", "YES\n"}) {
    const std::string verdict =
        verdictOn("statement", "printf '" + output + "'; echo trace >&2; exit");
    EXPECT_NE(verdict.find("Did an exception stop your program?"), std::string::npos) << verdict;
    EXPECT_EQ(pasteCommandIn(verdict), Result(output, "trace\n", 0));
  }
}

TEST_F(Try, KeepsTheStartOfAPathOutOfQuotesForPowerShell) {
  writeProgram("my program", "#!/bin/sh\nexit 1\n");
  EXPECT_EQ(verdictIn(tryProgram({"my program"})),
            wording(kSilent, "exit status 1, not 0", "", "statement", "'my program'"));
}

TEST_F(Try, SaysThatAProgramDidNotStart) {
  writeProgram("mine", "#!/no/such/interpreter\n");
  const std::string verdict = verdictIn(tryProgram({"mine"}));
  EXPECT_TRUE(verdict == wording(kNoStart, "exit status 126, not 0") ||  // It depends on the sh.
              verdict == wording(kNoStart, "exit status 127, not 0"))
      << verdict;
  EXPECT_EQ(verdictOn("statement", "exec ./samples"), wording(kNoStart, "exit status 126, not 0"));
}

TEST_F(Try, SaysThatAProgramDidNotStartOnWindows) {
  for (const std::string cause :
       {"Exit code 0xc0000135", "Exit code 0xc0000139", "Exit code 0xc000007b", "unknown error"}) {
    for (const char* rest : {"\n;3", ";3"}) {
      EXPECT_EQ(verdictOnResults(cause + rest, reportOn("statement", "")),
                wording(kNoStart, cause));
    }
  }
  EXPECT_EQ(verdictOnResults("Bad EXE format", ""), wording(kNoStart, "Bad EXE format"));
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
}

// A search that never marks cells runs out of time on broad.in.
TEST_F(Try, GivesTenSecondsToAFileThatTestsAnswersAndAsksWhereTheSearchStops) {
  EXPECT_EQ(verdictOn("broad", "exec sleep 15"), wording(kSlow, "", "", "broad"));
  EXPECT_EQ(tryFault("harsh/white-space", "sleep 1.5"), allRight());
}

TEST_F(Try, GivesOneSecondToAFileThatTestsSpeedAndAsksAboutItsPruning) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"harsh/no-parity",
       "Is the parity pruning missing or wrong?\n  See \"The idea\" in the README.\n"
       "In C, C++ or Java, does that pruning test x % 2 == 1?\n"
       "  That test is never true if x is negative. Use x % 2 != 0 instead.\n"},
      {"harsh/search-after-success", kAskStop},
      {"harsh/no-cell-count",
       "Your program passed all the other files.\n"
       "Most published solutions that we tried are also too slow here.\n"
       "Is the open-cells pruning missing or too weak?\n"
       "  It answers NO at once if T is more than the number of floor cells plus 1.\n"
       "  Floor cells are the '.' cells. S and D are not floor cells.\n"
       "  It runs once for each case, after you read all N rows and before the search.\n"}};
  for (const auto& [file, questions] : files) {
    const std::string slow =
        "samples/" + file + ".in: too slow. Your program did not finish within 1 s.\n";
    EXPECT_EQ(verdictOn(file, "exec sleep 5"),
              slow + questions +
                  "In C or C++, did you compile without -O2?\n"
                  "In C or C++, did you compile with a sanitizer?\n"
                  "Did you forget to remove your debug prints?\n"
                  "Is your computer busy with other work?\n"
                  "The limit counts real time. It is meant for C and C++.\n");
  }
}

TEST_F(Try, SaysNothingOfSpeedToAProgramThatFailsOtherwiseOnASpeedFile) {
  const std::string file = "harsh/no-cell-count";
  EXPECT_EQ(verdictOn(file, "exit 1"), wording(kSilent, "exit status 1, not 0", "", file));
  std::string yeses;
  for (int i = 0; i < 100; ++i) yeses += "YES\n";
  EXPECT_EQ(verdictOn(file, "exec printf '" + yeses + "'"),
            wording(kWrong, "", reportOn(file, yeses), file));
}

constexpr char kWhiteSpaceHint[] =
    "\nYour program passed all the files before this one.\n"
    "This file has extra spaces, tabs, blank lines and CR characters.\n"
    "This white space is not shown here.\n"
    "Does your program read it as part of the maze?\n"
    "In Java or Python, does this white space cause an exception?\n"
    "The README's \"Read the input\" has code that skips all white space.\n";

TEST_F(Try, AsksOnlyAboutWhiteSpaceAfterWrongOutputAmongStraySpaces) {
  const std::string file = "harsh/white-space", start = "samples/" + file + ".in: wrong output";
  const std::string normal = start + "." + rerun(file);
  const std::string withStatus =
      start + ", and the program ended with exit status 1, not 0." + rerun(file);
  const std::string right = readFile("samples/" + file + ".out");
  const std::string allNo = "NO\nNO\nNO\nNO\nNO\nNO\n";
  for (const auto& [output, advice] : {std::pair{allNo, "\nRun your program"},
                                       {allNo + "NO\n", "\nDoes your program print two"},
                                       {"YES\n", "\nDoes your program stop"},
                                       {"NO\n", "\nDoes your program skip"},
                                       {"debug\n", "no advice"},
                                       {right + "\n", "no advice"}}) {
    const std::string report = reportOn(file, output);
    const std::string rest = report.substr(0, report.find(advice)) + kWhiteSpaceHint;
    EXPECT_EQ(verdictOn(file, "exec printf '" + output + "'"), normal + rest);
    EXPECT_EQ(std::count(rest.begin(), rest.end(), '?'), 2) << rest;
    EXPECT_EQ(rest.find("The smallest wrong case") != std::string::npos, output == allNo) << rest;
    if (output == "debug\n" || output == allNo + "NO\n") continue;  // --check closes the pipe.
    EXPECT_EQ(verdictOn(file, "printf '" + output + "'; exit 1"), withStatus + rest);
  }
}

TEST_F(Try, AsksOnlyAboutWhiteSpaceAfterAnyOtherVerdictAmongStraySpaces) {
  const std::string file = "harsh/white-space";
  EXPECT_EQ(verdictOn(file, "exit 1"),
            "samples/" + file +
                ".in: no answer, and your program ended with exit status 1, not 0." + rerun(file) +
                kWhiteSpaceHint);
  EXPECT_EQ(verdictOn(file, "kill -KILL $$"),
            "samples/" + file + ".in: killed. A signal stopped your program.\n" + kWhiteSpaceHint);
  EXPECT_EQ(verdictOnResults("Process terminated due to timeout", "", file),
            "samples/" + file + ".in: too slow. Your program did not finish within 10 s.\n" +
                kWhiteSpaceHint);
  EXPECT_EQ(verdictOnResults("3;3", reportOn(file, "YES\n"), file),
            "samples/" + file + ".in: " + kMayHaveCrashed + rerun(file) + kWhiteSpaceHint);
  EXPECT_EQ(verdictOn(file, "./right < input; exit 1"),
            wording(kRightBut, "exit status 1, not 0", "", file))
      << "its reader works";
}

}  // namespace
}  // namespace support
