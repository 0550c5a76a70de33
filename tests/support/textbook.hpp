// Programs that a learner can make from bench/textbook.cpp.
#ifndef TEMPTER_TESTS_SUPPORT_TEXTBOOK_HPP
#define TEMPTER_TESTS_SUPPORT_TEXTBOOK_HPP

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "files.hpp"
#include "program.hpp"

namespace support {

using Edits = std::vector<std::pair<std::string, std::string>>;  // A text, and what replaces it.

// Compiles it to `path`, after the edits.
inline void buildTextbook(const Edits& edits, const std::string& path) {
  std::string source = readFile("tests/bench/textbook.cpp");
  for (const auto& [before, after] : edits) {
    source.replace(source.find(before), before.size(), after);  // Throws if it is not found.
  }
  const auto [out, err, status] =
      runCommand({TEMPTER_COMPILER, "-std=c++11", "-x", "c++", "-", "-o", path}, source);
  if (status != 0) throw std::runtime_error(err);
}

// With `action` for what its open-cells pruning does.
inline void buildTextbookWithPruning(const std::string& action, const std::string& path) {
  const std::string print = R"(std::puts(solve(rows, cols, steps) ? "YES" : "NO");)";
  buildTextbook({{"bool solve(", "struct NextCase {};\nbool solve("},
                 {"floorCells + 1) return false;", "floorCells + 1) { " + action + " }"},
                 {print, "try { " + print + " } catch (NextCase) {}"}},
                path);
}

}  // namespace support

#endif
