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

# A failed or forgotten compilation leaves the old program. A tie or a missing file counts as newer.
function(warn_if_stale compiled source)
  if(NOT "${compiled}" IS_NEWER_THAN "${source}")
    set(warning "\n\nWarning: ${source} is newer than ${compiled}, which is what was tried.
Did compiling fail, or was it left out?" PARENT_SCOPE)
  endif()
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
# A source that is marked executable, as on a Windows drive under WSL, would be run as an sh script.
if(program MATCHES "\\.(c|cc|cpp|cxx|java|py)$")
  file(STRINGS "${program}" magic LIMIT_INPUT 4 REGEX "^(#!|ELF)")
endif()
set(ask_source "Does it need compiling, or python3 (on Windows, often py) before it?")
# CMake re-wraps the text of an error unless it begins with a space, and never that of a NOTICE.
if(CMAKE_ARGC LESS 4)
  message(FATAL_ERROR " Usage: cmake -P tests/try.cmake PROGRAM [ARGUMENTS]")
elseif(magic STREQUAL "" OR (NOT program AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}"))
  message(FATAL_ERROR " '${name}' cannot be run. ${ask_source}")
elseif(NOT program)
  message(FATAL_ERROR " There is no program '${CMAKE_ARGV3}'. Is it compiled? Is the path right?")
elseif(NOT tempter)
  message(FATAL_ERROR " There is no build/tempter: build it with the README's \"Run it\" command.")
endif()

string(REGEX REPLACE "\\.exe$" "" stem "${name}")
foreach(extension c cc cpp cxx)
  warn_if_stale("${name}" "${stem}.${extension}")
endforeach()
quote(command "${name}")
set(index 4)
while(index LESS CMAKE_ARGC)
  string(REPLACE ";" "\\;" argument "${CMAKE_ARGV${index}}")  # A bare ; would split it in two.
  list(APPEND arguments "${argument}")
  warn_if_stale("${argument}.class" "${argument}.java")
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
set(all_answered "^[0-9]+ of |^The answers are right")

set(ask_endless "Does the search mark each cell that it enters, and does every loop end?")
set(ask_harsh/no-parity.in "Does it have a parity pruning that works? See the README's \"The idea\".
Does it test x % 2 == 1? In C, C++ and Java, that is never true of a negative x.")
set(ask_harsh/search-after-success.in "Does the search stop at the first route?
Does it turn back when it reaches D too early, rather than search on past D?")
set(ask_harsh/no-cell-count.in "Does it answer NO at once if T > floor cells + 1?
That is the open-cells pruning. All else passed, and HDU has accepted a program without it,
going by the verdict (515 ms) that its author posted with the code.")

# Standard error may be endless, so it is dropped. A sanitizer must tell of an overrun by a signal,
# since its usual exit status looks like a `return 1`. A leak is no fault on a judge.
set(ENV{UBSAN_OPTIONS} "$ENV{UBSAN_OPTIONS}:halt_on_error=1:abort_on_error=1")
set(ENV{ASAN_OPTIONS} "$ENV{ASAN_OPTIONS}:abort_on_error=1:detect_leaks=0")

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
  elseif(status MATCHES "${exited}" AND statuses MATCHES ";0$")
    set(verdict "the answers are right, but it ended with ${cause}.
A judge may call that Runtime Error. ${rerun}
Does main return 0? It must be int main, not void main.
Does an exception or an array overrun end it after the last answer?")
  elseif(status MATCHES "^(0|SIGPIPE)$"
      OR (status MATCHES "${exited}" AND report MATCHES "${all_answered}")
      OR (status MATCHES "${exited}|${timed_out}"
        AND report MATCHES "${closed_pipe}" AND NOT report MATCHES "${cut_short}"))
    string(REGEX REPLACE "\nDid it crash.*" "" verdict "wrong output.\n${report}")  # It did not.
  elseif(status MATCHES "${timed_out}")
    set(verdict "too slow. It had not finished after ${seconds} s.\n${ask_slow}")
  elseif(status MATCHES "${bad_dll}")
    set(verdict "did not start (${cause}), for want of a DLL.\nDoes compiling with -static help?")
  elseif(report STREQUAL ""  # An older CMake starts neither program if it cannot start one.
      OR (status MATCHES "${not_started}" AND report MATCHES "${no_answers}"))
    set(verdict "did not start (${cause}). ${rerun}
${ask_source}\nIf it has a #! line, is that right?")
  elseif(status MATCHES "${killed}")
    set(verdict "killed.\nDid it use up ${cpu_seconds} s of CPU time, or the memory?
${ask_endless}\nIs a freopen left in?")
  else()
    set(verdict "crashed (${cause}). ${rerun}
Does the reader take N rows from standard input, each one word of M cells?
Can a function that is not void end without a return? C allows that, but C++ does not.
Does it overrun an array, or the stack because the search does not mark each cell that it enters?
The README's \"Find your mistake\" has C and C++ flags that show an overrun.")
  endif()
  # Every plainer file has passed, and so may the case that is shown, so one question is enough.
  if(file STREQUAL "harsh/white-space.in" AND NOT verdict MATCHES "^(not judged|the answers)")
    string(REGEX REPLACE "\n+((Did|Does|Run) .*)?$" "" verdict "${verdict}")
    string(APPEND verdict "\n\nThe file has stray spaces, tabs, blank lines and CRs, not shown here.
Does your reader skip them, as cin, scanf(\" %c\"), Java's next() and Python's
sys.stdin.read().split() do?")
  endif()
  string(STRIP "${verdict}" verdict)
  message(NOTICE "samples/${file}: ${verdict}${warning}\n")
  message(FATAL_ERROR " Stopped at that file; the reason is above.")
endforeach()

list(LENGTH files count)
message(NOTICE "All right: ${count} files.${warning}")
