# The bundler, on small programs that hold what it might get wrong.
cmake_minimum_required(VERSION 3.21)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/bundle)
macro(try_to_bundle)
  execute_process(COMMAND ${CMAKE_COMMAND} -DMAIN=${folder}/main.cpp -DOUTPUT=${folder}/bundled.cpp
    -P ${ROOT}/src/submit/bundle.cmake RESULT_VARIABLE status ERROR_VARIABLE error)
endmacro()

function(expect_refusal cause source)
  file(WRITE ${folder}/main.cpp "${source}")
  try_to_bundle()
  if(NOT status OR NOT error MATCHES "Cannot bundle ${cause}")
    message(FATAL_ERROR "The bundler did not refuse ${cause}:\n${source}${error}")
  endif()
endfunction()

function(expect_bundle expected)
  try_to_bundle()
  if(status)
    message(FATAL_ERROR "${error}")
  endif()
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

inline int part() { return longName.first / 1; }   // A "quote", and  // more.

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
  std::puts("a  // b  /* c */ \" ; [ @x@ ${y} \\1" R"(")");  // This one stays.
}
]=])
expect_bundle([=[
#include <cstdio>
#include <utility>

#ifndef ANSWER
const std::pair<int, int> longName{6 / 2 - -1, 0};
#endif

inline int part() { return longName.first / 1; }

int main() {
  std::puts("a  // b  /* c */ \" ; [ @x@ ${y} \\1" R"(")");  // This one stays.
}
]=])

# Blocks are joined only if they have one name and nothing lies between them. `inner` occurs first,
# but its blocks become neighbours only once those of `outer` are joined.
file(WRITE ${folder}/main.cpp [=[
namespace inner {}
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

namespace inner {}
namespace outer {
namespace inner {
int a;

int b;
}

int c;
}
namespace outer2 {
int d;
}
#if 0
namespace outer2 {
int e;
}
#endif
]=])

# A standard include under an #if stays there, even if it is also at the top or in another branch.
file(WRITE ${folder}/system.hpp [=[
#ifndef SYSTEM_HPP
#define SYSTEM_HPP

#include <string>

#ifdef _WIN32
#include <io.h>  // A remark; it goes.
#if 0
#include <string>
#endif
#include <fcntl.h>
#else
#include <fcntl.h>
#endif

#endif
]=])
file(WRITE ${folder}/main.cpp [=[
#include "system.hpp"
#include <cstdio>
#include "system.hpp"
]=])
expect_bundle([=[
#include <cstdio>
#include <string>

#ifdef _WIN32
#include <io.h>
#if 0
#include <string>
#endif
#include <fcntl.h>
#else
#include <fcntl.h>
#endif
]=])

expect_refusal("a raw literal" "auto a = R\"(\n// Not a comment.\n)\";\n")
file(WRITE ${folder}/plain.hpp "int plain;\n")
file(WRITE ${folder}/defines.hpp "#define NDEBUG\n")
foreach(condition "#ifdef A" "#if 1\n#if 1\n#endif" "#if 0\n#else" "#if 1\n#include <cassert>")
  expect_refusal([[an #include "..." under an #if]]
    "${condition}\n#include \"plain.hpp\"\n#endif\n")
endforeach()
foreach(before "#define NDEBUG" "  # undef NDEBUG" "#pragma GCC optimize(2)"
    "#include \"defines.hpp\"" "#if 1\n#define NDEBUG\n#endif")
  expect_refusal("an include after a #define" "${before}\n#include <cassert>\n")
  expect_refusal("an include after a #define" "${before}\n#include \"plain.hpp\"\n")
endforeach()
