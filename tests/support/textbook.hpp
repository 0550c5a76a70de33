// Programs that a learner can make from bench/textbook.cpp.
#ifndef TEMPTER_TESTS_SUPPORT_TEXTBOOK_HPP
#define TEMPTER_TESTS_SUPPORT_TEXTBOOK_HPP

#include <stdexcept>
#include <string>

#include "files.hpp"
#include "program.hpp"

namespace support {

// Compiles it to `path`, with `action` for what its open-cells pruning does.
inline void buildTextbookWithPruning(const std::string& action, const std::string& path) {
  std::string source = readFile("tests/bench/textbook.cpp");
  const auto replace = [&](const std::string& before, const std::string& after) {
    source.replace(source.find(before), before.size(), after);  // Throws if it is not found.
  };
  const std::string print = R"(std::puts(solve(rows, cols, steps) ? "YES" : "NO");)";
  replace("bool solve(", "struct NextCase {};\nbool solve(");
  replace("floorCells + 1) return false;", "floorCells + 1) { " + action + " }");
  replace(print, "try { " + print + " } catch (NextCase) {}");
  const auto [out, err, status] =
      runCommand({TEMPTER_COMPILER, "-std=c++11", "-x", "c++", "-", "-o", path}, source);
  if (status != 0) throw std::runtime_error(err);
}

}  // namespace support

#endif
