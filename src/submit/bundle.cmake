# Writes main.cpp and the headers it includes as one small file for a judge:
#   cmake -DOUTPUT=FILE [-DMAIN=FILE] -P bundle.cmake
# Some judges take only 30,000 bytes, so it leaves out the blocks of main.cpp that are marked
# `#ifndef TEMPTER_SUBMISSION`, and minifies the rest.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/minify.cmake")

if(NOT DEFINED MAIN)
  set(MAIN "${CMAKE_CURRENT_LIST_DIR}/../main.cpp")
endif()
set(banner [[
// tempter: Tempter of the Bone (HDU 1010, ZOJ 2110), as one file to paste into a judge.
// Generated and minified: read and edit the commented source, which starts at src/main.cpp.
]])

# Appends a file to `body`, after the project headers that it needs and that are not yet `seen`.
function(append_source path)
  file(READ "${path}" text)
  minify(text)
  string(PREPEND text "\n")
  if(path STREQUAL MAIN)
    set(plain_line "([^#\n][^\n]*|#include[^\n]*)?\n")
    string(REGEX REPLACE "#ifndef TEMPTER_SUBMISSION *\n(${plain_line})*#endif *\n" "" text "${text}")
  endif()
  if(text MATCHES "TEMPTER_SUBMISSION" OR (path STREQUAL MAIN AND text MATCHES "\n#[^\n]*TEMPTER"))
    message(FATAL_ERROR "Cannot match a marker in ${path}. Only main.cpp may have one: "
      "#ifndef TEMPTER_SUBMISSION, then lines with no directive but #include, then #endif.")
  endif()

  cmake_path(GET path PARENT_PATH folder)
  string(REGEX MATCHALL "\n#include \"[^\"]+\"" includes "${text}")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "\n#include \"(.+)\"" "${folder}/\\1" header "${include}")
    cmake_path(NORMAL_PATH header)
    if(NOT header IN_LIST seen)
      list(APPEND seen "${header}")
      append_source("${header}")
    endif()
  endforeach()
  string(REGEX REPLACE "^\n*#ifndef [A-Z_]+_HPP\n#define [A-Z_]+(\n.*)#endif *\n$" "\\1" text "${text}")
  set(body "${body}${text}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
endfunction()

append_source("${MAIN}")

# The standard includes go to the top, once each.
string(REGEX MATCHALL "\n#include <[^>]+>" includes "${body}")
list(REMOVE_DUPLICATES includes)
list(SORT includes)
list(JOIN includes "" includes)
string(REGEX REPLACE "\n#include [^\n]+" "" body "${body}")
join_lines(body)
shorten_names(body)

file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT "@banner@@includes@@body@" @ONLY NEWLINE_STYLE UNIX)
file(TOUCH "${OUTPUT}")  # An unchanged file is not rewritten, and would look stale for ever.
