// One of the project's small programs, compiled after the edits that a learner might make.
#ifndef TEMPTER_TESTS_SUPPORT_EDITED_PROGRAM_HPP
#define TEMPTER_TESTS_SUPPORT_EDITED_PROGRAM_HPP

#include <stdexcept>
#include <string>
#include <vector>

#include "files.hpp"
#include "program.hpp"

namespace support {

struct Edit {
  std::string before, after;
};

inline std::string editedSource(const std::string& file, const std::vector<Edit>& edits) {
  std::string source = readFile(file);
  for (const auto& [before, after] : edits) {
    source.replace(source.find(before), before.size(), after);  // Throws if it is not found.
  }
  return source;
}

// Its output for each input, in order.
inline std::vector<std::string> runEdited(const std::string& file, const std::vector<Edit>& edits,
                                          const std::vector<std::string>& inputs) {
  const std::string source = editedSource(file, edits);
  const std::string program =
      std::filesystem::temp_directory_path() / ("edited " + std::to_string(getpid()));
  const auto [out, err, status] =
      runCommand({TEMPTER_COMPILER, "-std=c++11", "-O2", "-x", "c++", "-", "-o", program}, source);
  if (status != 0) throw std::runtime_error(err);
  std::vector<std::string> outputs;
  outputs.reserve(inputs.size());
  for (const std::string& input : inputs) {
    outputs.push_back(std::get<0>(runCommand({program}, input)));
  }
  std::filesystem::remove(program);
  return outputs;
}

}  // namespace support

#endif
