// The command line: at most one flag, and the files that it works on.
#ifndef TEMPTER_CLI_OPTIONS_HPP
#define TEMPTER_CLI_OPTIONS_HPP

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "format.hpp"

namespace tempter {
namespace detail {

struct UsageError : std::runtime_error {
  explicit UsageError(const std::string& cause) : std::runtime_error(cause + "; try --help") {}
};

constexpr char kHelp[] =
    "Usage: tempter [OPTION] [FILE]\n"
    "Reads cases (N M T, then N rows of S D X .) from FILE or standard input until 0 0 0.\n"
    "Prints YES if S leads to D in exactly T steps with no cell entered twice, else NO.\n\n"
    "  --explain [FILE]                   show a route or a reason, and every possible T\n"
    "  --check INPUT [OUTPUT [EXPECTED]]  judge your program's OUTPUT for INPUT\n"
    "  --help                             show this text\n"
    "  --version                          show the version\n";

struct Options {
  std::string flag;  // Empty if there is none.
  std::vector<std::string> files;

  // "-" is standard input, which also stands in for a file that was not named.
  std::string file(std::size_t index) const { return index < files.size() ? files[index] : "-"; }
};

inline Options parseOptions(int argc, char** argv) {
  Options options;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    // After one of these two, the rest is ignored.
    if (word == "--help" || word == "--version") return {word, {}};
    const bool isFlag = word == "--explain" || word == "--check";
    const bool isFile = word == "-" || word[0] != '-';
    const std::size_t mostFiles = options.flag == "--check" ? 3 : 1;
    if (isFlag && (options.flag.empty() || options.flag == word)) {
      options.flag = word;
    } else if (isFile && options.files.size() < mostFiles) {
      options.files.push_back(word);
    } else {
      throw UsageError("unexpected argument " + quote(word));
    }
  }
  return options;
}

}  // namespace detail
}  // namespace tempter

#endif
