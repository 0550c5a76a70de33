# Runs your program on the samples, and explains the first file that it fails:
#   cmake -P tests/try.cmake PROGRAM
# CMake re-wraps the text of an error unless it begins with a space, and never that of a NOTICE.
cmake_minimum_required(VERSION 3.21)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
get_filename_component(path "${CMAKE_ARGV3}" ABSOLUTE)
find_program(program NAMES "${path}" "${path}.exe" NO_DEFAULT_PATH)
find_program(tempter NAMES "${root}/build/tempter" NO_DEFAULT_PATH)
if(NOT CMAKE_ARGC EQUAL 4)
  message(FATAL_ERROR " Usage: cmake -P tests/try.cmake PROGRAM, with quotes if it has a space.")
elseif(NOT program)
  message(FATAL_ERROR " There is no program '${CMAKE_ARGV3}': compile yours, and give its path.")
elseif(NOT tempter)
  message(FATAL_ERROR " There is no build/tempter: build it with the README's \"Run it\" command.")
endif()

string(REPLACE "[" "[[]" literal_root "${root}")  # A pattern would take [ for the start of a set.
file(GLOB answer_files RELATIVE "${root}/samples" "${literal_root}/samples/*.in")
set(speed_files harsh/no-parity.in harsh/search-after-success.in harsh/no-cell-count.in)
set(files statement.in ${answer_files} harsh/white-space.in ${speed_files})
list(REMOVE_DUPLICATES files)

set(wants_white-space "This file wants a reader that skips spaces, as cin and scanf(\" %c\") do.
It has stray spaces, tabs, blank lines and CRs, which are not shown here.")
set(wants_no-parity "This file wants the parity pruning; see the README's \"The idea\".")
set(wants_search-after-success "This file wants the search to stop at the first route.")
set(wants_no-cell-count "This file wants the open-cells pruning: NO at once if T > floor cells + 1.
Everything before it passed, and it asks more than the judges do.")

foreach(file IN LISTS files)
  set(seconds 10)  # Enough for a debug or sanitizer build.
  set(why_slow "This file needs no pruning, so look for an endless loop or a cell left unmarked.\n")
  if(file IN_LIST speed_files)
    set(seconds 1)  # HDU's limit.
    set(why_slow "")
  endif()
  set(input "${root}/samples/${file}")
  execute_process(COMMAND "${program}" COMMAND "${tempter}" --check "${input}" INPUT_FILE "${input}"
    TIMEOUT ${seconds} RESULTS_VARIABLE statuses OUTPUT_VARIABLE report ERROR_VARIABLE errors)
  list(GET statuses 0 status)  # The program's: a number, or words for a signal or a time-out.
  if(NOT errors STREQUAL "")  # A sanitizer may speak here even if the answers are right.
    string(SUBSTRING "${errors}" 0 240 errors)
    string(REGEX MATCH "[^\n]+(\n[^\n]+)?(\n[^\n]+)?" errors "${errors}")
    set(error_note "\nOn samples/${file}, standard error began:\n${errors}")
  endif()
  if(file STREQUAL "harsh/white-space.in")  # The case is right alone, but for another reason.
    string(REGEX REPLACE "\nIf your program gets it right alone.*" "" report "${report}")
  endif()

  # --check closes the pipe at a line that it cannot take, and the program may then fail to write.
  # An answer cut short is no such line: a crash has lost the rest of it.
  if(status STREQUAL "SIGPIPE" OR (status MATCHES "^[0-9]+$|timeout"
      AND report MATCHES "extra answers|neither YES nor NO" AND NOT report MATCHES "'(Y|YE|N)'"))
    set(verdict "wrong output.\n${report}")
  elseif(status MATCHES "timeout")
    set(verdict "too slow. It was stopped after ${seconds} s.\n${why_slow}")
  elseif(NOT status EQUAL 0)
    string(REGEX REPLACE "^[0-9]+$" "exit status \\0, not 0" cause "${status}")
    set(verdict "crashed (${cause}).\nTo find an array overrun, build it with sanitizers.\n")
  elseif(report MATCHES "^Your output stops early[^\n]*")  # Its advice on crashes does not apply.
    set(verdict "wrong output.\n${CMAKE_MATCH_0}\nDoes your program loop until it reads 0 0 0?\n")
  elseif(NOT statuses STREQUAL "0;0")
    set(verdict "wrong output.\n${report}")
  else()
    continue()
  endif()
  get_filename_component(name "${file}" NAME_WE)
  string(STRIP "samples/${file}: ${verdict}\n${wants_${name}}" text)
  message(NOTICE "${text}${error_note}\n")
  message(FATAL_ERROR " Your program failed; the reason is above.")
endforeach()

list(LENGTH files count)
message(NOTICE "All right: ${count} files.${error_note}")
