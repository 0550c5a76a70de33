// Tempter of the Bone (HDU 1010, ZOJ 2110). This file needs its headers; to paste into a judge,
// take submit/solution.cpp, or submit/main.cpp, which is this file with the headers inlined.
#include <cstdio>
#include <exception>
#include <string>

#include "cli/check.hpp"
#include "cli/explain.hpp"
#include "cli/input.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/reader.hpp"
#include "cli/skipped.hpp"
#include "tempter/solver.hpp"

namespace {

using namespace tempter;
using namespace tempter::detail;

// Reads cases until 0 0 0, and hands each to the Solver.
void answerEachCase(Reader& reader, Output& output) {
  while (reader.next()) {
    const Case task = reader.current();
    const Solver solver(task.maze);
    output.print(solver.canEscape(task.steps) ? "YES\n" : "NO\n");
  }
}

enum ExitStatus { kSuccess = 0, kFailure = 1, kBadUsage = 2, kWrongOutput = 3 };

ExitStatus run(int argc, char** argv, Output& output, SkippedLines& skipped) {
  const Options options = parseOptions(argc, argv);
  if (options.flag == "--help" || options.flag == "--version") {
    output.print(options.flag == "--help" ? kHelp : "tempter 1.5.11\n");
    return kSuccess;
  }
  makeStandardInputBinary();
  if (options.flag == "--check") {
    return checkFiles(options, output, skipped) ? kSuccess : kWrongOutput;
  }
  Input input(options.file(0), output);
  Reader reader(input, skipped);
  if (options.flag == "--explain") {
    explainEachCase(reader, output);
  } else {
    answerEachCase(reader, output);
  }
  return kSuccess;
}

// Tells what was skipped, and then any error.
ExitStatus finish(ExitStatus status, const SkippedLines& skipped, const std::string& error = "") {
  for (const std::string& message : {skipped.report(), error}) {
    if (!message.empty()) std::fprintf(stderr, "tempter: %s\n", message.c_str());
  }
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  SkippedLines skipped;
  try {
    Output output;  // Leaving this block writes the answers so far, ahead of any error.
    const ExitStatus status = run(argc, argv, output, skipped);
    output.flush();
    return finish(status, skipped);
  } catch (const UsageError& error) {
    return finish(kBadUsage, skipped, error.what());
  } catch (const std::exception& error) {
    return finish(kFailure, skipped, error.what());
  }
}
