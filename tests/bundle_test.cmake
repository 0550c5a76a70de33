# The bundler, on a small program that holds what it might get wrong.
cmake_minimum_required(VERSION 3.21)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/bundle)
macro(bundle)
  execute_process(COMMAND ${CMAKE_COMMAND} -DMAIN=${folder}/main.cpp -DOUTPUT=${folder}/bundled.cpp
    -P ${ROOT}/src/submit/bundle.cmake RESULT_VARIABLE status ERROR_VARIABLE error)
endmacro()

file(WRITE ${folder}/utf8.hpp [=[
// A comment's "quote.
#ifndef UTF8_HPP
#define UTF8_HPP

#include <utility>

#ifndef ANSWER
const std::pair<int, int> longName{6 / 2 - -1, 0};
#endif

#endif  // UTF8_HPP
]=])
file(WRITE ${folder}/parts/part.hpp [=[
#ifndef PART_HPP
#define PART_HPP

#include "../utf8.hpp"

inline int part() { return longName.first; }

#endif
]=])
file(WRITE ${folder}/main.cpp [=[
// #include "absent.hpp"
#include <cstdio>

#include "parts/part.hpp"  // A comment.
#include "utf8.hpp"

int main() {
  // A comment.
  // Another.
  std::puts("a // b  /* c */ \" ; [ @x@ ${y} \\1" R"(")");  // This one stays.
}
]=])
set(expected [=[
#include <cstdio>

#include <utility>

#ifndef ANSWER
const std::pair<int, int> longName{6 / 2 - -1, 0};
#endif

inline int part() { return longName.first; }

int main() {
  std::puts("a // b  /* c */ \" ; [ @x@ ${y} \\1" R"(")");  // This one stays.
}
]=])
bundle()
if(status)
  message(FATAL_ERROR "${error}")
endif()
file(READ ${folder}/bundled.cpp text)
string(REGEX REPLACE "^(//[^\n]*\n)+\n" "" after_banner "${text}")
if(NOT after_banner STREQUAL expected)
  message(FATAL_ERROR "The bundle is:\n${text}")
endif()

file(WRITE ${folder}/main.cpp "auto a = R\"(\n// Not a comment.\n)\";\n")
bundle()
if(NOT status OR NOT error MATCHES "Cannot bundle a raw literal")
  message(FATAL_ERROR "The bundler changed a raw literal: ${error}")
endif()
