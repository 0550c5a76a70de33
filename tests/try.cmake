# Runs your program on the samples, and explains the first file that it fails:
#   cmake -P tests/try.cmake PROGRAM [ARGUMENTS]
cmake_minimum_required(VERSION 3.21)

# Quotes a word for both a POSIX shell and PowerShell, which runs ./'a b' but not './a b'.
function(quote result word)
  set(plain "-+./0-9:A-Z_a-z")
  string(REPLACE "'" "'\"'\"'" word "${word}")
  string(REGEX REPLACE "^([${plain}]*/|)(.*[^${plain}].*)" "\\1'\\2'" word "${word}")
  set(${result} "${word}" PARENT_SCOPE)
endfunction()

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
get_filename_component(path "${CMAKE_ARGV3}" ABSOLUTE)
find_program(tempter NAMES "${root}/build/tempter" NO_DEFAULT_PATH)
find_program(program NAMES "${path}" "${path}.exe" NO_DEFAULT_PATH)
cmake_path(SET name NORMALIZE "${CMAKE_ARGV3}")
if(program)  # A shell needs the name with any .exe, and after ./ unless it is absolute.
  string(REPLACE "${path}" "${name}" name "${program}")
  cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY .)
elseif(CMAKE_ARGC GREATER 4 AND NOT CMAKE_ARGV3 MATCHES "/")  # On PATH, as in "java Main".
  find_program(program NAMES "${name}")
endif()
# CMake re-wraps the text of an error unless it begins with a space, and never that of a NOTICE.
if(CMAKE_ARGC LESS 4)
  message(FATAL_ERROR " Usage: cmake -P tests/try.cmake PROGRAM [ARGUMENTS]")
elseif(NOT program AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
  message(FATAL_ERROR " '${name}' cannot be run. Does it need compiling, or python3 before it?")
elseif(NOT program)
  message(FATAL_ERROR " There is no program '${CMAKE_ARGV3}'. Is it compiled? Is the path right?")
elseif(NOT tempter)
  message(FATAL_ERROR " There is no build/tempter: build it with the README's \"Run it\" command.")
endif()

quote(command "${name}")
set(index 4)
while(index LESS CMAKE_ARGC)
  string(REPLACE ";" "\\;" argument "${CMAKE_ARGV${index}}")  # A bare ; would split it in two.
  list(APPEND arguments "${argument}")
  quote(argument "${CMAKE_ARGV${index}}")
  string(APPEND command " ${argument}")
  math(EXPR index "${index} + 1")
endwhile()

string(REPLACE "[" "[[]" literal_root "${root}")  # A pattern would take [ for the start of a set.
file(GLOB answer_files RELATIVE "${root}/samples" "${literal_root}/samples/*.in")
set(speed_files harsh/no-parity.in harsh/search-after-success.in harsh/no-cell-count.in)
# broad.in is early because its name suggests no cause, and it has a tiny maze for most mistakes.
set(files statement.in broad.in ${answer_files} harsh/white-space.in ${speed_files})
list(REMOVE_DUPLICATES files)

# Patterns for the program's status: a number, or CMake's words, in lower case for a failed start.
set(exited "^-?[0-9]+$")
set(timed_out "timeout")
set(killed "killed|SIGXCPU")
set(not_started "^[a-z]|^12[67]$")  # The numbers are sh's.
set(bad_dll "0xc0000(135|139|07b)$")
# Patterns for the report. --check closes the pipe at a line that it cannot take, and the program
# may then fail to write, or go on for ever. An answer that a crash has cut short is no such line.
set(closed_pipe "has more than|neither YES nor NO")
set(cut_short "'(Y|YE|N)'")
set(no_answers "stops early: case 1 ")

set(ask_endless "Does the search mark each cell that it enters, and does every loop end?")
set(ask_harsh/no-parity.in "Does it have the parity pruning? See the README's \"The idea\".")
set(ask_harsh/search-after-success.in "Does the search stop at the first route?
Does it turn back when it reaches D too early, rather than search on past D?")
set(ask_harsh/no-cell-count.in "Does it answer NO at once if T > floor cells + 1?
That is the open-cells pruning. All else passed, and HDU has accepted a program without it.")

# Standard error may be endless, so it is dropped, and UBSan must tell of an overrun by its status.
set(ENV{UBSAN_OPTIONS} "$ENV{UBSAN_OPTIONS}:halt_on_error=1")
set(ENV{ASAN_OPTIONS} "$ENV{ASAN_OPTIONS}:detect_leaks=0")  # A leak is no fault on a judge.

foreach(file IN LISTS files)
  set(seconds 10)  # Enough for a debug or sanitizer build.
  set(ask_slow "This file needs no pruning.\n${ask_endless}\nIs a freopen left in?")
  if(file IN_LIST speed_files)
    set(seconds 1)  # HDU's limit.
    set(ask_slow "${ask_${file}}\nIs it built with -O2, and without sanitizers or debug prints?
Is the machine busy? The limit is by the clock, and is meant for C and C++.")
  endif()
  # On POSIX, many CMakes from 3.28 to 4.1 let the program run on after TIMEOUT (their bug 27378).
  # A limit on processor time ends it. That limit is the higher, because a JVM's threads add up.
  math(EXPR cpu_seconds "${seconds} + 4")
  if(CMAKE_HOST_UNIX)
    set(launcher sh -c "ulimit -t ${cpu_seconds}\nexec \"$@\"" sh)
  endif()
  set(input "${root}/samples/${file}")
  execute_process(COMMAND ${launcher} "${program}" ${arguments}
    COMMAND "${tempter}" --check "${input}" INPUT_FILE "${input}"
    TIMEOUT ${seconds} RESULTS_VARIABLE statuses OUTPUT_VARIABLE report ERROR_QUIET)
  if(statuses STREQUAL "0;0")
    continue()
  endif()

  list(GET statuses 0 status)
  string(STRIP "${status}" status)  # Before CMake 4.2, a Windows code ends with a newline.
  string(REGEX REPLACE "${exited}" "exit status \\0, not 0" cause "${status}")
  cmake_path(SET sample NORMALIZE "${CMAKE_ARGV2}/../../samples/${file}")  # From where the user is.
  quote(sample "${sample}")
  set(rerun "To see all that it says, run:\n  cat ${sample} | ${command}")
  if(statuses MATCHES ";[^03]")  # --check gives 0 for right output and 3 for wrong.
    set(verdict "not judged, because tempter --check failed. Is the file valid input?")
  elseif(status MATCHES "^(0|SIGPIPE)$" OR (status MATCHES "${exited}|${timed_out}"
      AND report MATCHES "${closed_pipe}" AND NOT report MATCHES "${cut_short}"))
    string(REGEX REPLACE "\nDid it crash.*" "" verdict "wrong output.\n${report}")  # It did not.
  elseif(status MATCHES "${timed_out}")
    set(verdict "too slow. It had not finished after ${seconds} s.\n${ask_slow}")
  elseif(status MATCHES "${bad_dll}")
    set(verdict "did not start (${cause}), for want of a DLL.\nDoes compiling with -static help?")
  elseif(report STREQUAL ""  # An older CMake starts neither program if it cannot start one.
      OR (status MATCHES "${not_started}" AND report MATCHES "${no_answers}"))
    set(verdict "did not start (${cause}). ${rerun}
Does it need compiling, or python3 before it? If it has a #! line, is that right?")
  elseif(status MATCHES "${killed}")
    set(verdict "killed.\nDid it use up ${cpu_seconds} s of CPU time, or the memory?
${ask_endless}\nIs a freopen left in?")
  else()
    set(verdict "crashed (${cause}). ${rerun}
Does the reader take N rows from standard input, each one word of M cells?\n${ask_endless}
Does it overrun an array? The README's \"Find your mistake\" has C and C++ flags that show it.")
  endif()
  # Every plainer file has passed, and so may the case that is shown, so one question is enough.
  if(file STREQUAL "harsh/white-space.in" AND NOT verdict MATCHES "^not judged")
    string(REGEX REPLACE "\n+((Did|Does|Run) .*)?$" "" verdict "${verdict}")
    string(APPEND verdict "\n\nThe file has stray spaces, tabs, blank lines and CRs, not shown here.
Does your reader skip them, as cin, scanf(\" %c\"), Java's next() and Python's split() do?")
  endif()
  string(STRIP "${verdict}" verdict)
  message(NOTICE "samples/${file}: ${verdict}\n")
  message(FATAL_ERROR " Stopped at that file; the reason is above.")
endforeach()

list(LENGTH files count)
message(NOTICE "All right: ${count} files.")
