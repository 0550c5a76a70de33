// Tempter of the Bone (HDU 1010, ZOJ 2110). The file to submit to a judge is
// build/submit/main.cpp, which the build writes from src/main.cpp and its headers.
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>

#include "tempter/detail/format.hpp"
#include "tempter/detail/reader.hpp"
#include "tempter/solver.hpp"
#ifndef TEMPTER_SUBMISSION  // The submitted file leaves these blocks out: a judge passes no flags.
#include "tempter/detail/explain.hpp"
#endif

namespace {

using tempter::detail::Case;
using tempter::detail::quote;
using Report = void (*)(std::ostream&, const Case&);

constexpr char kVersion[] = "tempter 1.0.0\n";
constexpr char kHelp[] =
    "Usage: tempter [OPTION]... [FILE]\n"
    "Reads cases (N M T, then N rows of S D X .) from FILE or standard input until 0 0 0.\n"
    "Prints YES if S leads to D in exactly T steps with no cell entered twice, else NO.\n\n"
#ifndef TEMPTER_SUBMISSION
    "  --explain  show a route or a reason, and every possible T\n"
#endif
    "  --help     show this text\n"
    "  --version  show the version\n";

void answer(std::ostream& out, const Case& task) {
  const char* text = tempter::Solver(task.maze).canEscape(task.steps) ? "YES\n" : "NO\n";
  for (; *text; ++text) {  // Cheaper than operator<<.
    if (out.rdbuf()->sputc(*text) != *text) out.setstate(std::ios::badbit);
  }
}

int fail(int status, const std::string& message) {
  std::cerr << "tempter: " + message + '\n';  // Tied to std::cout, so the answers come first.
  return status;
}

int finish(std::ostream& out) { return out.flush() ? 0 : fail(1, "cannot write the output"); }

int answerAll(std::istream& in, Report report) {
  in.tie(&std::cout);  // Each read first flushes the answers so far.
  tempter::detail::Reader reader(in);
  while (std::cout && reader.next()) report(std::cout, reader.current());
  return finish(std::cout);
}

}  // namespace

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  Report report = answer;
  const char* path = nullptr;
  for (int i = 1; i < argc; ++i) {
    const std::string arg = argv[i];
    if (arg == "--help") return finish(std::cout << kHelp);
    if (arg == "--version") return finish(std::cout << kVersion);
#ifndef TEMPTER_SUBMISSION
    if (arg == "--explain") {
      report = tempter::detail::explain;
      continue;
    }
#endif
    if (path || (arg[0] == '-' && arg != "-")) {
      return fail(2, "unexpected argument " + quote(arg) + "; try --help");
    }
    path = argv[i];
  }
  if (!path || std::strcmp(path, "-") == 0) return answerAll(std::cin, report);
  std::ifstream file(path, std::ios::binary);
  const int cause = errno;
  if (!file) return fail(1, "cannot open " + quote(path) + ": " + std::strerror(cause));
  return answerAll(file, report);
} catch (const std::exception& error) {
  return fail(1, error.what());
}
