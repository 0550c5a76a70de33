# Writes main.cpp as one file, with each header that it needs inlined once:
#   cmake -DOUTPUT=FILE [-DMAIN=FILE] -P bundle.cmake
# Include guards and comments are dropped, the standard includes are gathered at the top, unless
# they are under an #if, and neighbouring blocks of one namespace are joined. Everything else stays
# as it is written.
cmake_minimum_required(VERSION 3.21)

set(MAIN "${CMAKE_CURRENT_LIST_DIR}/../main.cpp" CACHE FILEPATH "The file to bundle")
set(banner [[
// tempter: Tempter of the Bone (HDU 1010, ZOJ 2110). This is the whole command in one C++11 file.
// If it is too large for your judge, submit src/submit/solution.cpp instead.
// Generated: read and edit the commented source, which starts at src/main.cpp.
]])

# Appends a file to `bundle`. An #include <...> outside any #if goes to `includes`, and an
# #include "..." gives way to the header, unless that is `seen`.
function(append_source path)
  file(READ "${path}" text)
  string(REGEX REPLACE "\n *//[^\n]*" "" text "\n${text}")
  if(text MATCHES "R\"[^ ()\"\n]*\\([^\"\n]*\n")  # Its lines could be taken for comments.
    message(FATAL_ERROR "Cannot bundle a raw literal of several lines, in ${path}")
  endif()
  set(guard "#ifndef [A-Z0-9_]+_HPP\n#define [A-Z0-9_]+_HPP")
  string(REGEX REPLACE "^\n*${guard}(\n.*)\n#endif[^\n]*" "\\1" text "${text}")

  cmake_path(GET path PARENT_PATH folder)
  while(text MATCHES "\n(#include [<\"]([^>\"]+).)[^\n]*(.*)")
    set(directive "${CMAKE_MATCH_1}")
    cmake_path(SET header NORMALIZE "${folder}/${CMAKE_MATCH_2}")
    string(FIND "${text}" "${CMAKE_MATCH_0}" at)
    string(SUBSTRING "${text}" 0 ${at} before)
    set(text "${CMAKE_MATCH_3}")
    string(APPEND bundle "${before}")
    string(REGEX MATCHALL "\n *# *if" ifs "${bundle}")
    string(REGEX MATCHALL "\n *# *endif" endifs "${bundle}")
    list(LENGTH ifs opened)
    list(LENGTH endifs closed)
    if(opened GREATER closed AND directive MATCHES "<")
      string(APPEND bundle "\n${directive}")
    elseif(opened GREATER closed)  # Dropping a repeat of the header could change the program.
      message(FATAL_ERROR "Cannot bundle an #include \"...\" under an #if, in ${path}")
    elseif(bundle MATCHES "\n *# *(define|undef|pragma)")  # So could moving an include above these.
      message(FATAL_ERROR "Cannot bundle an include after a #define, #undef or #pragma, in ${path}")
    elseif(directive MATCHES "<")
      list(APPEND includes "${directive}")
    elseif(NOT header IN_LIST seen)
      list(APPEND seen "${header}")
      append_source("${header}")
    endif()
  endwhile()
  string(APPEND bundle "${text}")
  foreach(variable bundle includes seen)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()

append_source("${MAIN}")

list(REMOVE_DUPLICATES includes)
list(SORT includes)
list(JOIN includes "\n" includes)
set(bundle "\n${includes}\n${bundle}")

# A name is tried each time it occurs, since joining two blocks can make neighbours of those inside.
string(REGEX MATCHALL "namespace [A-Za-z0-9_]+" namespaces "${bundle}")
foreach(namespace IN LISTS namespaces)
  string(REGEX REPLACE "\n}  // ${namespace}\n+${namespace} {\n" "\n\n" bundle "${bundle}")
endforeach()

# The comments after code. One that follows a quote stays, because it could be part of a string.
string(REGEX REPLACE "(\n[^\n\"]*[^\n\" ])  +//[^\n]*" "\\1" bundle "${bundle}")

string(REGEX REPLACE "\n\n\n+" "\n\n" bundle "${bundle}")  # The gaps that the dropped lines leave.
string(REGEX REPLACE "\n+$" "" bundle "${bundle}")  # file(CONFIGURE) ends the last line itself.
file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT "@banner@@bundle@" @ONLY NEWLINE_STYLE UNIX)
file(TOUCH "${OUTPUT}")  # An unchanged file is not rewritten, and would look stale for ever.
