// The project's own data files.
#ifndef TEMPTER_TESTS_SUPPORT_FILES_HPP
#define TEMPTER_TESTS_SUPPORT_FILES_HPP

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>

namespace support {

inline std::string pathTo(const std::string& name) { return TEMPTER_ROOT "/" + name; }

inline std::string readFile(const std::string& name) {
  const std::ifstream in(pathTo(name), std::ios::binary);
  if (!in) throw std::runtime_error("cannot open " + name);
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

// "folder/NAME" for each NAME.in. Never empty, so that a loop over it always checks something.
inline std::set<std::string> inputsIn(const std::string& folder) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(pathTo(folder))) {
    if (entry.path().extension() == ".in")
      names.insert(folder + "/" + entry.path().stem().string());
  }
  if (names.empty()) throw std::runtime_error("no inputs in " + folder);
  return names;
}

inline std::set<std::string> allSamples() {
  std::set<std::string> names = inputsIn("samples");
  names.merge(inputsIn("samples/harsh"));
  return names;
}

}  // namespace support

#endif
