# The bundler, on small programs that hold what it might get wrong.
cmake_minimum_required(VERSION 3.21)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/bundle)
macro(try_to_bundle)
  execute_process(COMMAND ${CMAKE_COMMAND} -DMAIN=${folder}/main.cpp -DOUTPUT=${folder}/bundled.cpp
    -P ${ROOT}/src/submit/bundle.cmake RESULT_VARIABLE status ERROR_VARIABLE error)
endmacro()

function(bundle)
  try_to_bundle()
  if(status)
    message(FATAL_ERROR "${error}")
  endif()
endfunction()

function(expect_bundle expected)
  bundle()
  file(READ ${folder}/bundled.cpp text)
  string(REGEX REPLACE "^(//[^\n]*\n)+\n" "" after_banner "${text}")
  if(NOT after_banner STREQUAL expected)
    message(FATAL_ERROR "The bundle is:\n${text}")
  endif()
endfunction()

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

#include <utility>  // Again.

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
expect_bundle([=[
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

# An include stays under its #if, and after a #define that may be meant for it.
file(WRITE ${folder}/main.cpp [=[
#include <vector>
#ifdef _WIN32
#if 1
#endif
#include <io.h>
#else
#include <cstdio>
#endif
#include <cstdio>
#define NDEBUG
#include <cassert>
]=])
expect_bundle([=[
#include <cstdio>
#include <vector>

#ifdef _WIN32
#if 1
#endif
#include <io.h>
#else
#include <cstdio>
#endif
#define NDEBUG
#include <cassert>
]=])

# A header under an #if, and again after it, is there exactly once whichever way the #if goes.
file(WRITE ${folder}/main.cpp [=[
#ifdef EARLY
#include "parts/part.hpp"
#endif
#include "utf8.hpp"
#include "parts/part.hpp"
int main() { return part(); }
]=])
bundle()
foreach(flag -DEARLY -UEARLY)
  execute_process(COMMAND ${COMPILER} -std=c++11 -fsyntax-only ${flag} ${folder}/bundled.cpp
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# Blocks are joined only if they have one name and nothing lies between them.
file(WRITE ${folder}/main.cpp [=[
namespace outer {
namespace inner {
int a;
}  // namespace inner
}  // namespace outer

#include <string>

namespace outer {
namespace inner {
int b;
}  // namespace inner
}  // namespace outer
namespace outer {
int c;
}  // namespace outer
namespace outer2 {
int d;
}  // namespace outer2
#if 0
namespace outer2 {
int e;
}  // namespace outer2
#endif
]=])
expect_bundle([=[
#include <string>

namespace outer {
namespace inner {
int a;

int b;
}  // namespace inner

int c;
}  // namespace outer
namespace outer2 {
int d;
}  // namespace outer2
#if 0
namespace outer2 {
int e;
}  // namespace outer2
#endif
]=])

file(WRITE ${folder}/main.cpp "auto a = R\"(\n// Not a comment.\n)\";\n")
try_to_bundle()
if(NOT status OR NOT error MATCHES "Cannot bundle a raw literal")
  message(FATAL_ERROR "The bundler changed a raw literal: ${error}")
endif()
