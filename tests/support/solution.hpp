// src/submit/solution.cpp itself, for a test with too many questions to send through a pipe. In a
// namespace its main() is a function like any other, and it reads from the getchar() given here.
#ifndef TEMPTER_TESTS_SUPPORT_SOLUTION_HPP
#define TEMPTER_TESTS_SUPPORT_SOLUTION_HPP

// The file's own headers come first, so that they stay outside the namespace.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include <string>

#include "puzzles.hpp"

#undef getchar

namespace solution {

inline const char* unread = "";
inline int getchar() { return *unread != '\0' ? *unread++ : EOF; }

#include "submit/solution.cpp"  // NOLINT(bugprone-suspicious-include)

inline Solver solverFor(const support::Rows& rows) {
  static std::string text;
  text.clear();
  for (const std::string& row : rows) text += row;
  unread = text.c_str();
  return Solver(readGrid(support::height(rows), support::width(rows)));
}

}  // namespace solution

#endif
