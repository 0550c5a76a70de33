// The command line: at most one flag, and the files that it works on.
#ifndef TEMPTER_CLI_OPTIONS_HPP
#define TEMPTER_CLI_OPTIONS_HPP

#include <algorithm>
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

struct Flag {
  const char* name;
  const char* operands;
  std::size_t mostFiles;  // With 0, the flag acts at once and the rest of the line is ignored.
  const char* help;
};

struct Options {
  std::string flag;  // Empty if there is none.
  std::vector<std::string> files;

  // "-" is standard input, which also stands in for a file that was not named.
  std::string file(std::size_t index) const { return index < files.size() ? files[index] : "-"; }
};

inline Options parseOptions(int argc, char** argv, const std::vector<Flag>& flags) {
  Options options;
  std::size_t mostFiles = 1;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    const auto flag = std::find_if(flags.begin(), flags.end(),
                                   [&](const Flag& known) { return word == known.name; });
    const bool isFlag = flag != flags.end(), isFile = word == "-" || word[0] != '-';
    if (isFlag && flag->mostFiles == 0) return {word, {}};
    if (isFlag && (options.flag.empty() || options.flag == word)) {
      options.flag = word;
      mostFiles = flag->mostFiles;
    } else if (isFile && options.files.size() < mostFiles) {
      options.files.push_back(word);
    } else {
      throw UsageError("unexpected argument " + quote(word));
    }
  }
  return options;
}

inline std::string helpText(const std::vector<Flag>& flags) {
  std::string text =
      "Usage: tempter [OPTION] [FILE]\n"
      "Reads cases (N M T, then N rows of S D X .) from FILE or standard input until 0 0 0.\n"
      "Prints YES if S leads to D in exactly T steps with no cell entered twice, else NO.\n\n";
  for (const Flag& flag : flags) {
    std::string usage = std::string("  ") + flag.name + ' ' + flag.operands;
    usage.resize(37, ' ');
    text += usage + flag.help + '\n';
  }
  return text;
}

}  // namespace detail
}  // namespace tempter

#endif
