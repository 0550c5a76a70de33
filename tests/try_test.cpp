// tests/try.cmake, run from a copy of the project's folders. The user's programs are shell scripts.
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/program.hpp"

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

  Result tryProgram(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"sh", "-c", R"(cd "$0" && exec "$@")", root};
    command.insert(command.end(), {TEMPTER_CMAKE, "-P", "tests/try.cmake"});
    command.insert(command.end(), arguments.begin(), arguments.end());
    return runCommand(command);
  }

  // Tries a program that is right, but first runs `fault` if its input is samples/FILE.in.
  Result tryFault(const std::string& file, const std::string& fault) const {
    std::ofstream(root / "mine") << "#!/bin/sh\ncat > input\ncat input >> inputs\n"
                                 << "if cmp -s input samples/" << file << ".in; then " << fault
                                 << "; fi\nexec ./right < input\n";
    fs::permissions(root / "mine", fs::perms::owner_all);
    return tryProgram({"mine"});
  }

  // What is said of that program, up to CMake's own closing error.
  std::string verdictOn(const std::string& file, const std::string& fault) const {
    const auto [out, err, status] = tryFault(file, fault);
    EXPECT_EQ(Result(out, "", status), Result("", "", 1)) << fault;
    return err.substr(0, err.find("\nCMake Error"));
  }

  void expectOneLine(const std::vector<std::string>& arguments, const std::string& line) const {
    const auto [out, err, status] = tryProgram(arguments);
    EXPECT_EQ(Result(out, err.substr(err.find('\n') + 1), status),
              Result("", "   " + line + "\n\n\n", 1));
  }

  const fs::path root = testing::TempDir() + "/a [copy] " + std::to_string(getpid());
};

std::string allRight() {
  const std::size_t files = inputsIn("samples").size() + inputsIn("samples/harsh").size();
  return "All right: " + std::to_string(files) + " files.\n";
}

constexpr char kOverrun[] = "To find an array overrun, build it with sanitizers.\n";

TEST_F(Try, RunsEveryFileOnceAndInOrder) {
  EXPECT_EQ(tryFault("statement", "true"), Result("", allRight(), 0));
  std::string expected = readFile("samples/statement.in");
  for (const std::string& name : inputsIn("samples")) {
    if (name != "samples/statement") expected += readFile(name + ".in");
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
    EXPECT_EQ(tryProgram({name}), Result("", allRight(), 0)) << name;
  }
}

TEST_F(Try, SaysInOneLineWhatIsMissing) {
  std::ofstream(root / "mine.cpp") << "int main() {}";
  for (const std::string name : {"./mine", "mine.cpp", "samples", "cat"}) {
    expectOneLine({name}, "There is no program '" + name + "': compile yours, and give its path.");
  }
  const char* usage = "Usage: cmake -P tests/try.cmake PROGRAM, with quotes if it has a space.";
  expectOneLine({}, usage);
  expectOneLine({"my", "program"}, usage);
  fs::remove(root / "build/tempter");
  expectOneLine({"right"},
                "There is no build/tempter: build it with the README's \"Run it\" command.");
}

TEST_F(Try, StopsAtWrongOutputWithTheReportOfCheck) {
  for (const std::string output : {"NO\nNO\n", "NO\nYes; [sure]\n", "NO \nYES\n", "N\nY\n"}) {
    const Result checked = run({"--check", pathTo("samples/statement.in")}, output);
    fs::remove(root / "inputs");
    EXPECT_EQ(verdictOn("statement", "exec printf '" + output + "'"),
              "samples/statement.in: wrong output.\n" + std::get<0>(checked));
    EXPECT_EQ(fs::file_size(root / "inputs"), readFile("samples/statement.in").size());
  }
}

TEST_F(Try, DoesNotTakeAClosedPipeForACrash) {
  for (const char* endless :
       {"exec yes NO", "yes NO; exit", "trap '' PIPE; yes NO 2> /dev/null; exit"}) {
    EXPECT_EQ(verdictOn("statement", std::string("./right < input; ") + endless),
              "samples/statement.in: wrong output.\n"
              "Your output has extra answers: the input has only 2 cases.\n");
  }
}

TEST_F(Try, AsksAProgramThatEndsEarlyWhetherItLoops) {
  EXPECT_EQ(verdictOn("statement", "exec echo NO"),
            "samples/statement.in: wrong output.\n"
            "Your output stops early: case 2 has no answer.\n"
            "Does your program loop until it reads 0 0 0?\n");
}

TEST_F(Try, NamesACrashWhateverWasPrintedBeforeIt) {
  const std::string crashed = "samples/statement.in: crashed ";
  for (const std::string output : {"", "NO\nYE", "YES\n", "NO\nYES\n"}) {
    EXPECT_EQ(verdictOn("statement", "printf '" + output + "'; ulimit -c 0; kill -SEGV $$"),
              crashed + "(Segmentation fault).\n" + kOverrun);
    EXPECT_EQ(verdictOn("statement", "printf '" + output + "'; exit 1"),
              crashed + "(exit status 1, not 0).\n" + kOverrun);
  }
}

TEST_F(Try, ShowsTheStartOfStandardError) {
  const std::string noise = "seq 100000 >&2",
                    note = "On samples/broad.in, standard error began:\n1\n2\n3\n";
  EXPECT_EQ(tryFault("broad", noise), Result("", allRight() + note, 0));
  EXPECT_EQ(verdictOn("broad", noise + "; exit 2"),
            "samples/broad.in: crashed (exit status 2, not 0).\n" + (kOverrun + note));
}

TEST_F(Try, GivesTenSecondsToAFileThatTestsAnswers) {
  EXPECT_EQ(verdictOn("statement", "exec sleep 60"),
            "samples/statement.in: too slow. It was stopped after 10 s.\n"
            "This file needs no pruning, so look for an endless loop or a cell left unmarked.\n");
  EXPECT_EQ(tryFault("harsh/white-space", "sleep 1.5"), Result("", allRight(), 0));
}

TEST_F(Try, GivesOneSecondToAFileThatTestsSpeedAndSaysWhatItWants) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"harsh/no-parity", "the parity pruning; see the README's \"The idea\".\n"},
      {"harsh/search-after-success", "the search to stop at the first route.\n"},
      {"harsh/no-cell-count",
       "the open-cells pruning: NO at once if T > floor cells + 1.\n"
       "Everything before it passed, and it asks more than the judges do.\n"}};
  for (const auto& [file, wants] : files) {
    const std::string slow =
        "samples/" + file + ".in: too slow. It was stopped after 1 s.\n\nThis file wants ";
    EXPECT_EQ(verdictOn(file, "exec sleep 5"), slow + wants);
  }
}

TEST_F(Try, BlamesTheReaderForAWrongAnswerAmongStraySpaces) {
  const std::string verdict =
      verdictOn("harsh/white-space", "./right < input | sed s/YES/NO/; exit");
  EXPECT_NE(verdict.find("The smallest is case"), std::string::npos) << verdict;
  EXPECT_NE(verdict.find("wants a reader that skips spaces"), std::string::npos) << verdict;
  EXPECT_EQ(verdict.find("keeps state"), std::string::npos) << verdict;
}

}  // namespace
}  // namespace support
