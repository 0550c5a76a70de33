// Checks for the tests of advice, which edit data/plain.cpp as a tip says.
#ifndef TEMPTER_TESTS_SUPPORT_PLAIN_PROGRAM_HPP
#define TEMPTER_TESTS_SUPPORT_PLAIN_PROGRAM_HPP

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "edited_program.hpp"
#include "files.hpp"
#include "program.hpp"

namespace support {

using Edits = std::vector<Edit>;

inline Edit insertBefore(const std::string& place, const std::string& code) {
  return {place, code + '\n' + place};
}

inline void expectSaid(const std::string& text, const std::string& advice) {
  EXPECT_NE(text.find(advice), std::string::npos) << advice << "\nis not in\n" << text;
}

inline std::string outputOn(const std::string& input, const Edits& edits) {
  return runEdited("tests/data/plain.cpp", edits, {input}).front();
}

inline std::string reportAfter(const Edits& edits, const std::string& sample = "broad") {
  return reportOn(sample, outputOn(readFile("samples/" + sample + ".in"), edits));
}

inline void expectRight(const Edits& edits,
                        const std::set<std::string>& names = inputsIn("samples")) {
  std::vector<std::string> inputs, answers;
  for (const std::string& name : names) {
    inputs.push_back(readFile(name + ".in"));
    answers.push_back(readFile(name + ".out"));
  }
  EXPECT_EQ(runEdited("tests/data/plain.cpp", edits, inputs), answers);
}

}  // namespace support

#endif
