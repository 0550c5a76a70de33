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

// "folder/NAME" for each file with this extension. Skips a name that begins with a dot, because
// systems and editors leave such files behind.
inline std::set<std::string> namesIn(const std::string& folder, const std::string& extension) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(pathTo(folder))) {
    const std::filesystem::path file = entry.path().filename();
    if (file.extension() == extension && file.string().front() != '.')
      names.insert(folder + "/" + file.stem().string());
  }
  return names;
}

// "folder/NAME" for each NAME.in. Never empty, so that a loop over it always checks something.
inline std::set<std::string> inputsIn(const std::string& folder) {
  std::set<std::string> names = namesIn(folder, ".in");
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
