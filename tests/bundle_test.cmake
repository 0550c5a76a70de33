# The bundler, on small programs that hold what it might get wrong.
cmake_minimum_required(VERSION 3.21)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/bundle)
macro(bundle main header)
  file(WRITE ${folder}/main.cpp "${${main}}")
  file(WRITE ${folder}/part.hpp "${${header}}")
  execute_process(COMMAND ${CMAKE_COMMAND} -DMAIN=${folder}/main.cpp -DOUTPUT=${folder}/bundled.cpp
    -P ${ROOT}/src/submit/bundle.cmake RESULT_VARIABLE status ERROR_VARIABLE error)
endmacro()

set(header [=[
#ifndef PART_HPP
#define PART_HPP
#include <string>
// A comment's "quote.
inline std::string longName(int count) { /* A comment * / // */ return std::string(count, '"'); }
#endif
]=])
set(main [=[
#include <cstdio>
#include "part.hpp"
#include "part.hpp"  // A comment.
#ifndef TEMPTER_SUBMISSION  // A comment.
#include "absent.hpp"
#endif
int main() {
#ifndef TEMPTER_SUBMISSION
  std::puts("left out");
#endif
  const int count = 6 / 2 - -1;  // A comment.
  std::puts(("a // b  /* longName */ \" // ; [ @x@ #if \\" + longName(count)).c_str());
#ifdef __cplusplus
  return 0;
#endif
}
]=])
bundle(main header)
if(status)
  message(FATAL_ERROR "${error}")
endif()
file(READ ${folder}/bundled.cpp text)
if(text MATCHES "A comment")
  message(FATAL_ERROR "A comment is left:\n${text}")
endif()
execute_process(COMMAND ${COMPILER} -std=c++11 bundled.cpp -o bundled
  WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${folder}/bundled OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
if(NOT output STREQUAL [=[a // b  /* longName */ " // ; [ @x@ #if \""""
]=])
  message(FATAL_ERROR "The bundled program prints: ${output}")
endif()

set(marked "#ifndef TEMPTER_SUBMISSION\nint a;\n#endif\n")
set(unclosed "#ifndef TEMPTER_SUBMISSION\nint a;\n")
set(with_else "#ifndef TEMPTER_SUBMISSION\nint a;\n#else\nint b;\n#endif\n")
set(nested "#ifndef TEMPTER_SUBMISSION\n#if 1\n#endif\n#endif\n")
set(inverted "#ifdef TEMPTER_SUBMISSION\nint a;\n#endif\n")
set(misspelt "#ifndef TEMPTER_SUBMISION\nint a;\n#endif\n")
set(raw_string "auto a = R\"(\" // )\";\n")
function(expect_refusal main_name header_name)
  bundle(${main_name} ${header_name})
  if(NOT status OR NOT error MATCHES "Cannot (match a marker|bundle a raw)")
    message(FATAL_ERROR "The bundler took ${main_name} with ${header_name}: ${error}")
  endif()
endfunction()
foreach(bad unclosed with_else nested inverted misspelt raw_string)
  expect_refusal(${bad} header)
endforeach()
expect_refusal(main marked)
