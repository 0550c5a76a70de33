// The real program: standard output, standard error and exit status together.
#ifndef TEMPTER_TESTS_SUPPORT_PROGRAM_HPP
#define TEMPTER_TESTS_SUPPORT_PROGRAM_HPP

#include <string>
#include <tuple>
#include <vector>

#include "process.hpp"

namespace support {

using Result = std::tuple<std::string, std::string, int>;

inline Result run(std::vector<std::string> arguments, const std::string& input = "",
                  Feed feed = Feed::kRedirected) {
  arguments.insert(arguments.begin(), TEMPTER_PROGRAM);
  TempFile in(input), out, err;
  const int status = runFed(arguments, in, feed, out.rewound(), err.rewound());
  return {out.contents(), err.contents(), status};
}

}  // namespace support

#endif
