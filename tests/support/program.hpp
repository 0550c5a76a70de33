// The real program: standard output, standard error and exit status together.
#ifndef TEMPTER_TESTS_SUPPORT_PROGRAM_HPP
#define TEMPTER_TESTS_SUPPORT_PROGRAM_HPP

#include <string>
#include <tuple>
#include <vector>

#include "files.hpp"
#include "process.hpp"

namespace support {

using Result = std::tuple<std::string, std::string, int>;

inline Result runCommand(const std::vector<std::string>& command, const std::string& input = "",
                         Feed feed = Feed::kRedirected, rusage* usage = nullptr) {
  TempFile in(input), out, err;
  const int status = runFed(command, in, feed, out.rewound(), err.rewound(), usage);
  return {out.contents(), err.contents(), status};
}

inline Result run(std::vector<std::string> arguments, const std::string& input = "",
                  Feed feed = Feed::kRedirected) {
  arguments.insert(arguments.begin(), TEMPTER_PROGRAM);
  return runCommand(arguments, input, feed);
}

// Runs --check on this output for samples/FILE.in.
inline Result checkSample(const std::string& file, const std::string& output) {
  return run({"--check", pathTo("samples/" + file + ".in")}, output);
}

// Only the report of that check.
inline std::string reportOn(const std::string& file, const std::string& output) {
  return std::get<0>(checkSample(file, output));
}

}  // namespace support

#endif
