# Writes main.cpp and the headers it includes as one file for a judge:
#   cmake -DOUTPUT=FILE -P bundle.cmake
# Blocks under `#ifndef TEMPTER_SUBMISSION` serve only --explain and are left out, for size.
cmake_minimum_required(VERSION 3.21)

# Appends a file to `body`, after the project headers that it needs and that are not yet `seen`.
function(append_source path)
  file(READ "${path}" text)
  string(REGEX REPLACE "#ifndef TEMPTER_SUBMISSION[^#]*(#include[^#]*)*#endif\n" "" text "${text}")
  cmake_path(GET path PARENT_PATH folder)
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "${folder}/\\1" header "${include}")
    cmake_path(NORMAL_PATH header)
    if(NOT header IN_LIST seen)
      list(APPEND seen "${header}")
      append_source("${header}")
    endif()
  endforeach()
  string(REGEX REPLACE "#ifndef TEMPTER_[A-Z_]+_HPP\n#define [A-Z_]+\n(.*)#endif\n" "\\1" text "${text}")
  set(body "${body}\n${text}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
endfunction()

append_source("${CMAKE_CURRENT_LIST_DIR}/main.cpp")

# The standard includes go to the top, once each, under the opening comment of main.cpp.
string(REGEX MATCHALL "#include <[^>]+>" includes "${body}")
list(REMOVE_DUPLICATES includes)
list(SORT includes)
list(JOIN includes "\n" includes)
string(REGEX REPLACE "#include [^\n]+\n" "" body "${body}")
file(READ "${CMAKE_CURRENT_LIST_DIR}/main.cpp" main)
string(REGEX MATCH "^(//[^\n]*\n)+" opening "${main}")
string(REPLACE "${opening}" "" body "${body}")

# Some judges take only 30,000 bytes: do not close a namespace just to open it again, and use tabs.
foreach(name tempter detail)
  string(REGEX REPLACE "}  // namespace ${name}\n((\n|//[^\n]*\n)*)namespace ${name} {\n" "\\1" body "${body}")
endforeach()
string(REGEX REPLACE "\n\n+" "\n\n" body "${body}")
while(body MATCHES "\n\t*  ")
  string(REGEX REPLACE "\n(\t*)  " "\n\\1\t" body "${body}")
endwhile()

file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT "@opening@@includes@\n@body@" @ONLY NEWLINE_STYLE UNIX)
file(TOUCH "${OUTPUT}")  # An unchanged file is not rewritten, and would look stale for ever.
