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
  set(nor_on_path ", nor '${name}' on PATH")
endif()
# A source that is marked executable, as on a Windows drive under WSL, would be run as an sh script.
string(TOLOWER "${program}" lower_case)
if(lower_case MATCHES "\\.(c|cc|cpp|cxx|java|py)$")
  file(STRINGS "${program}" magic LIMIT_INPUT 4 REGEX "^(#!|ELF)")
  string(COMPARE EQUAL "${magic}" "" is_source)
endif()
set(ask_source "Does it need compiling, or python3 (on Windows, often py) before it?")
# CMake re-wraps the text of an error unless it begins with a space, and never that of a NOTICE.
if(CMAKE_ARGC LESS 4)
  message(FATAL_ERROR " Usage: cmake -P tests/try.cmake PROGRAM [ARGUMENTS]")
elseif(is_source OR (NOT program AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}"))
  message(FATAL_ERROR " '${name}' cannot be run. ${ask_source}")
elseif(NOT program)
  message(FATAL_ERROR " There is no program '${path}'${nor_on_path}. Is it compiled? "
    "Is the path right? After python3 or java, is mine.py or Main left out?")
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

set(ask_reader "Does the reader take N rows from standard input, each one word of M cells?")
set(ask_freopen "In C or C++, is a freopen left in?")
set(ask_hang "Does the search mark each cell it enters, and does every loop end?\n${ask_freopen}")
set(ask_stop "Does the search stop at the first route, rather than set a flag and search on?")
set(ask_status "Is the status from an exception or, in C or C++, void main or a non-zero return?")
set(ask_harsh/no-parity.in "Does it have a parity pruning that works? See the README's \"The idea\".
Does it test x % 2 == 1? In C, C++ and Java, that is never true of a negative x.")
set(ask_harsh/search-after-success.in "${ask_stop}\nDoes it turn back when it reaches D too early?")
set(ask_harsh/no-cell-count.in "Does an open-cells pruning answer NO at once if T > floor cells + 1?
All else passed, and this file is harsher than most published solutions can meet.")

# Standard error may be endless, so it is dropped. A sanitizer must tell of an overrun by a signal,
# since its usual exit status looks like a `return 1`. A leak is no fault on a judge.
set(ENV{UBSAN_OPTIONS} "$ENV{UBSAN_OPTIONS}:halt_on_error=1:abort_on_error=1")
set(ENV{ASAN_OPTIONS} "$ENV{ASAN_OPTIONS}:abort_on_error=1:detect_leaks=0")

foreach(file IN LISTS files)
  set(seconds 10)  # Enough for a debug or sanitizer build.
  set(ask_slow "${ask_stop}\nDoes it turn back at D, and after T steps?\n${ask_hang}")
  if(file IN_LIST speed_files)
    set(seconds 1)  # HDU's limit.
    set(ask_slow "${ask_${file}}\nIn C or C++, is it built with -O2 and without sanitizers?
Are debug prints left in? Is the machine busy? The limit is by the clock, and set for C and C++.")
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

  # What it printed, by the first line of the report.
  look_up(output "${report}"
    "^All right"                              right
    "^Your output stops early: case 1 "       no_answer
    "^Line [^']*'(Y|YE|N)'\n"                 cut_short  # It may have ended within an answer.
    "^Line [0-9]+ of |^Your output has more"  stray_line
    ".*"                                      faulty)
  # How it ended, by its status (a number, or CMake's words) and that of --check.
  look_up(ending "${statuses} ${output}"
    ";[^03]"                not_judged   # --check gives 0 for right output and 3 for wrong.
    "timeout"               time_out
    "^[a-z]|^[^;]*$"        not_started  # Lower case, or from an older CMake one status for both.
    "^12[67];3 no_answer|0xc0000(135|139|07b)"  not_started  # From sh, or from Windows for a DLL.
    "^0;"                   normal
    "^-?[0-9]+;"            exit_status
    "killed|SIGXCPU"        killed
    "SIGPIPE"               sigpipe
    ".*"                    signal)      # Or a Windows exception code.

  string(REGEX MATCH "^[^;\n]*" status "${statuses}")  # Before CMake 4.2, Windows codes end in \n.
  string(REGEX REPLACE "^-?[0-9]+$" "exit status \\0, not 0" status "${status}")
  cmake_path(SET sample NORMALIZE "${CMAKE_ARGV2}/../../samples/${file}")  # From where the user is.
  quote(sample "${sample}")
  set(rerun "To see all that it says, run:\n  cat ${sample} | ${command}")
  set(say_not_judged "not judged, because tempter --check failed. Is the file valid input?")
  set(say_wrong "wrong output. ${rerun}\n${report}")
  set(say_right_but_status "the answers are right, but it ended with ${status}.
A judge may call that Runtime Error. ${rerun}\nDoes your program stop at 0 0 0?\n${ask_status}")
  set(say_no_answer "no answer, and ${status}. ${rerun}
In Java or Python, did it throw an exception, such as for a bad index or too deep a recursion?
In Java, was it compiled, to a class of that name? In Python, is there a syntax error?
${ask_reader}\n${ask_freopen}")
  set(say_wrong_and_status "wrong output, and ${status}. ${rerun}\n${report}${ask_status}")
  set(say_too_slow "too slow. It had not finished after ${seconds} s.\n${ask_slow}")
  set(say_killed "killed.\nDid it use up ${cpu_seconds} s of CPU time, or the memory?\n${ask_hang}")
  set(say_not_started "no answer, as if it did not start (${status}). ${rerun}\n${ask_source}
Is a #! line wrong, or a DLL missing? In C or C++, does the flag -static help?\n${ask_status}")
  set(say_crashed "crashed (${status}). ${rerun}\n${ask_reader}
In C or C++, can a function that is not void end without a return?
Does it overrun an array, or the stack because the search does not mark each cell that it enters?
The README's \"Find your mistake\" has C and C++ flags that show an overrun.")

  # --check closes the pipe at a stray line, and the program may then fail to write, or never end.
  # A signal or a time-out loses buffered answers, so no case is shown after one.
  look_up(verdict "${ending} ${output}"
    "not_judged .*"          "${say_not_judged}"
    "normal .*|(exit_status|time_out|sigpipe) stray_line|sigpipe cut_short"  "${say_wrong}"
    "exit_status right"      "${say_right_but_status}"
    "exit_status no_answer"  "${say_no_answer}"
    "exit_status .*"         "${say_wrong_and_status}"
    "time_out .*"            "${say_too_slow}"
    "killed .*"              "${say_killed}"
    "not_started .*"         "${say_not_started}"
    "(signal|sigpipe) .*"    "${say_crashed}")
  string(STRIP "${verdict}" verdict)
  # Every plainer file has passed, and so may the case that is shown, so one question is enough.
  if(file STREQUAL "harsh/white-space.in" AND NOT "${ending} ${output}" MATCHES "not_judged|right")
    set(advice "\n+(Did|Does|In|Is|Run) .*")  # It comes last, in a verdict as in a report.
    string(REGEX REPLACE "${advice}" "" verdict "${verdict}")
    string(APPEND verdict "\n\nThe file has stray spaces, tabs, blank lines and CRs, not shown here.
Does your reader skip them, as C's scanf(\" %c\"), C++'s cin, Java's next() and Python's
sys.stdin.read().split() do, or does it misread them or throw an exception?")
  endif()
  message(NOTICE "samples/${file}: ${verdict}${warning}\n")
  message(FATAL_ERROR " Stopped at that file; the reason is above.")
endforeach()

list(LENGTH files count)
message(NOTICE "All right: ${count} files.${warning}")
