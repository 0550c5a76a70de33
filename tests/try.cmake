# Runs your program on the samples, and explains the first file that it fails:
#   cmake -P tests/try.cmake PROGRAM [ARGUMENTS]
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/advice.cmake")

# Gives the text say_NAME from advice.cmake, with the current value of each @variable@ in it.
function(fill_in result message_name)
  string(CONFIGURE "${say_${message_name}}" text @ONLY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Quotes a word for both a POSIX shell and PowerShell, which runs ./'a b' but not './a b'.
function(quote result word)
  set(plain "-+./0-9:A-Z_a-z")
  string(REPLACE "'" "'\"'\"'" word "${word}")
  string(REGEX REPLACE "^([${plain}]*/|)(.*[^${plain}].*)" "\\1'\\2'" word "${word}")
  set(${result} "${word}" PARENT_SCOPE)
endfunction()

# The other arguments are rows of a pattern and a value. Gives the first value whose pattern fits.
function(look_up result text)
  set(index 2)
  while(NOT text MATCHES "${ARGV${index}}")
    math(EXPR index "${index} + 2")
  endwhile()
  math(EXPR index "${index} + 1")
  set(${result} "${ARGV${index}}" PARENT_SCOPE)
endfunction()

# A failed or forgotten compilation leaves the old program. A tie or a missing file gets no warning.
function(warn_if_stale compiled source)
  if(NOT "${compiled}" IS_NEWER_THAN "${source}")
    fill_in(text stale)
    set(warning "\n\n${text}" PARENT_SCOPE)
  endif()
endfunction()

# ---- Find the program.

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
  set(nor_on_path ", and no '${name}' on PATH")
endif()

# A source that is marked executable, as on a Windows drive under WSL, would be run as an sh script.
string(TOLOWER "${program}" lower_case)
if(lower_case MATCHES "\\.(c|cc|cpp|cxx|java|py)$")
  file(STRINGS "${program}" magic LIMIT_INPUT 4 REGEX "^(#!|ELF)")
  string(COMPARE EQUAL "${magic}" "" is_source)
endif()

if(CMAKE_ARGC LESS 4)
  fill_in(error usage)
elseif(is_source OR (NOT program AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}"))
  fill_in(error cannot_run)
elseif(NOT program)
  fill_in(error no_program)
elseif(NOT tempter)
  fill_in(error no_tempter)
endif()
if(DEFINED error)
  # CMake re-wraps a line of an error unless it begins with a space, and never a line of a NOTICE.
  string(REPLACE "\n" "\n " error "${error}")
  message(FATAL_ERROR " ${error}")
endif()

string(REGEX REPLACE "\\.exe$" "" stem "${name}")
foreach(extension c cc cpp cxx)
  warn_if_stale("${name}" "${stem}.${extension}")
endforeach()

# `arguments` is what the program gets, and `command` is the same for the user to paste.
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

# ---- Run it on each file, until it fails one.

string(REPLACE "[" "[[]" literal_root "${root}")  # A pattern would take [ for the start of a set.
# A name that begins with a dot is not a sample. For example, macOS can write ._NAME beside each file.
file(GLOB answer_files RELATIVE "${root}/samples" "${literal_root}/samples/[!.]*.in")
set(speed_files harsh/no-parity.in harsh/search-after-success.in harsh/no-cell-count.in)
# broad.in is early because its name suggests no cause, and it has a tiny maze for most mistakes.
set(files statement.in broad.in ${answer_files} harsh/white-space.in ${speed_files})
list(REMOVE_DUPLICATES files)

# Standard error may be endless, so it is dropped. A sanitizer must tell of an overrun by a signal,
# since its usual exit status looks like a `return 1`. A leak is no fault on a judge.
set(ENV{UBSAN_OPTIONS} "$ENV{UBSAN_OPTIONS}:halt_on_error=1:abort_on_error=1")
set(ENV{ASAN_OPTIONS} "$ENV{ASAN_OPTIONS}:abort_on_error=1:detect_leaks=0")

# "cmake -E chdir" misreads a command with a " in it. Only on POSIX can a folder have such a name.
if(CMAKE_HOST_UNIX)
  set(tempter build/tempter)
endif()

foreach(file IN LISTS files)
  if(file IN_LIST speed_files)
    set(seconds 1)  # HDU's limit.
  else()
    set(seconds 10)  # Enough for a debug or sanitizer build.
  endif()
  # On POSIX, many CMakes from 3.28 to 4.1 let the program run on after TIMEOUT (their bug 27378).
  # A limit on processor time ends it. That limit is the higher, because a JVM's threads add up.
  math(EXPR cpu_seconds "${seconds} + 4")
  if(CMAKE_HOST_UNIX)
    set(launcher sh -c "ulimit -t ${cpu_seconds}\nexec \"$@\"" sh)
  endif()
  # On Windows, tempter cannot open a path with a character outside the system's code page.
  # So --check runs in the project's top folder, and gets only the path from there.
  execute_process(COMMAND ${launcher} "${program}" ${arguments}
    COMMAND "${CMAKE_COMMAND}" -E chdir "${root}" "${tempter}" --check "samples/${file}"
    INPUT_FILE "${root}/samples/${file}"
    TIMEOUT ${seconds} RESULTS_VARIABLE statuses OUTPUT_VARIABLE report ERROR_QUIET)
  if(NOT statuses STREQUAL "0;0")
    set(failed_file "${file}")
    break()
  endif()
endforeach()

# ---- Choose a verdict.

if(NOT DEFINED failed_file)
  list(LENGTH files count)
  fill_in(text all_right)
  message(NOTICE "${text}${warning}")
  return()
endif()

# What it printed, by the report.
look_up(output "${report}"
  "^All right"                              right
  "^Your output stops early: case 1 "       no_answer
  "\nDid an exception"                      too_few    # Only a report on missing answers asks this.
  "^Line [^']*'(Y|YE|N)'\n"                 cut_short  # It may have ended within an answer.
  "^Line [0-9]+ of |^Your output has more"  stray_line
  ".*"                                      faulty)

# How it ended, by its status (a number, or CMake's words) and that of --check.
look_up(ending "${statuses} ${output}"
  ";[^03]"                 not_judged   # --check gives 0 for right output and 3 for wrong.
  "timeout"                time_out
  "^[a-z]|^[^;]*$"         not_started  # Lower case, or from an older CMake one status for both.
  "^12[67];3 no_answer"    not_started  # From sh.
  "0xc0000(135|139|07b)"   not_started  # From Windows, for a DLL.
  "^0;"                    normal
  "^-?[0-9]+;"             exit_status
  "killed|SIGXCPU"         killed
  "SIGPIPE"                sigpipe
  ".*"                     signal)      # Or a Windows exception code.

# --check closes the pipe at a stray line, and the program may then fail to write, or never end.
# A signal or a time-out loses buffered answers, so no case is shown after one.
look_up(verdict "${ending} ${output}"
  "not_judged .*"                              not_judged
  "normal .*"                                  wrong
  "(exit_status|time_out|sigpipe) stray_line"  wrong
  "sigpipe cut_short"                          wrong
  "exit_status right"                          right_but_status
  "exit_status no_answer"                      no_answer
  "exit_status too_few"                        too_few_and_status
  "exit_status .*"                             wrong_and_status
  "time_out .*"                                too_slow
  "killed .*"                                  killed
  "not_started .*"                             not_started
  "(signal|sigpipe) .*"                        crashed)
if(verdict STREQUAL "too_slow" AND failed_file IN_LIST speed_files)
  cmake_path(GET failed_file STEM verdict)  # Each of these files has its own verdict.
endif()

# On Windows, exit status 3 may come from abort(), which loses buffered answers. But a `void main`
# can also end with the 3 that scanf returned, so the status alone does not show a crash.
if(CMAKE_HOST_WIN32 AND statuses STREQUAL "3;3" AND output MATCHES "^(no_answer|too_few|cut_short)$")
  set(verdict may_have_crashed)
endif()

# ---- Say it.

string(STRIP "${report}" report)
string(REGEX MATCH "^[^;\n]*" status "${statuses}")  # Before CMake 4.2, Windows codes end in \n.
string(REGEX REPLACE "^-?[0-9]+$" "exit status \\0, not 0" status "${status}")
# The path of the file, from where the user is.
cmake_path(SET sample NORMALIZE "${CMAKE_ARGV2}/../../samples/${failed_file}")
quote(sample "${sample}")
fill_in(text ${verdict})

# Every plainer file has passed, and so may the case that is shown, so the advice is replaced.
if(failed_file STREQUAL "harsh/white-space.in"
    AND NOT ending STREQUAL "not_judged" AND NOT output STREQUAL "right")
  string(REGEX REPLACE "\n+(Did|Does|In|Run) .*" "" findings "${text}")
  fill_in(text white_space)
endif()

message(NOTICE "${text}${warning}\n")
message(FATAL_ERROR " The test stopped at that file. The reason is above.")
