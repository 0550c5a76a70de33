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
    set(warning "\n\nWarning: ${source} is newer than ${compiled}, the program that was tested.
Compile it again, and look for errors. If compiling fails, the old program may stay." PARENT_SCOPE)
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
  set(nor_on_path ", and no '${name}' on PATH")
endif()
# A source that is marked executable, as on a Windows drive under WSL, would be run as an sh script.
string(TOLOWER "${program}" lower_case)
if(lower_case MATCHES "\\.(c|cc|cpp|cxx|java|py)$")
  file(STRINGS "${program}" magic LIMIT_INPUT 4 REGEX "^(#!|ELF)")
  string(COMPARE EQUAL "${magic}" "" is_source)
endif()
set(ask_compile "Does the file need to be compiled first?")
set(ask_python "In Python, did you forget python3 before the file?\n  On Windows, try py instead.")
# CMake re-wraps a line of an error unless it begins with a space, and never a line of a NOTICE.
if(CMAKE_ARGC LESS 4)
  message(FATAL_ERROR " Usage: cmake -P tests/try.cmake PROGRAM [ARGUMENTS]")
elseif(is_source OR (NOT program AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}"))
  message(FATAL_ERROR " '${name}' cannot be run.\n ${ask_compile}\n ${ask_python}")
elseif(NOT program)
  message(FATAL_ERROR " There is no program '${path}'${nor_on_path}.\n Did you forget to compile it?
 Is the path wrong?\n Did you forget the last word of \"python3 mine.py\" or \"java Main\"?")
elseif(NOT tempter)
  message(FATAL_ERROR " There is no build/tempter. Build it with the README's \"Run it\" command.")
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

set(ask_input "Does your program expect the maze in a different form?
  Each of the N rows is one word of M cells.\nDoes it read a file instead of standard input?")
set(ask_freopen "In C or C++, did you forget to remove a call to freopen?")
set(ask_hang "Does it forget to mark visited cells?\nIs there an endless loop?\n${ask_freopen}")
set(ask_stop "Does your search go on after it finds the first route?
  Setting a flag is not enough. Every call must return as soon as a route is found.
Does your search go on past D when it reaches D too early?")
set(ask_main "In C or C++, did you write void main instead of int main?
In C or C++, does main return a number other than 0?")
set(ask_status "Did an exception cause that exit status?\n${ask_main}")
set(ask_harsh/no-parity.in "Is the parity pruning missing or wrong?
  See \"The idea\" in the README.\nIn C, C++ or Java, does that pruning test x % 2 == 1?
  That test is never true if x is negative. Use x % 2 != 0 instead.")
set(ask_harsh/search-after-success.in "${ask_stop}")
set(ask_harsh/no-cell-count.in "Your program passed all the other files.
Most published solutions that we tried are also too slow here.\nIs the open-cells pruning missing?
  It answers NO at once if T is more than the number of floor cells plus 1.")

# Standard error may be endless, so it is dropped. A sanitizer must tell of an overrun by a signal,
# since its usual exit status looks like a `return 1`. A leak is no fault on a judge.
set(ENV{UBSAN_OPTIONS} "$ENV{UBSAN_OPTIONS}:halt_on_error=1:abort_on_error=1")
set(ENV{ASAN_OPTIONS} "$ENV{ASAN_OPTIONS}:abort_on_error=1:detect_leaks=0")

foreach(file IN LISTS files)
  set(seconds 10)  # Enough for a debug or sanitizer build.
  set(ask_slow "${ask_stop}\nDoes it go on after T steps?\n${ask_hang}")
  if(file IN_LIST speed_files)
    set(seconds 1)  # HDU's limit.
    set(ask_slow "${ask_${file}}\nIn C or C++, did you compile without -O2?
In C or C++, did you compile with a sanitizer?\nDid you forget to remove your debug prints?
Is your computer busy with other work?\nThe limit counts real time. It is meant for C and C++.")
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
  set(rerun "To see your program's output and error messages, run:\n  cat ${sample} | ${command}")
  # If --check asks about an exception already, an exit status makes that the first question.
  string(REGEX REPLACE "\n\n(Does .*)(Did an exception[^\n]*\n[^\n]*\n)" "\n\n\\2\\1"
    moved "${report}")
  look_up(both "${report}" "Did an exception" "${moved}${ask_main}" ".*" "${report}\n${ask_status}")
  set(say_not_judged "not judged, because tempter --check failed.\nIs this file valid input?")
  set(say_wrong "wrong output.\n${rerun}\n${report}")
  set(say_right_but_status "the answers are right, but your program ended with ${status}.
A judge may call that Runtime Error.\n${rerun}\nDoes it go on after it reads 0 0 0?\n${ask_status}")
  set(say_no_answer "no answer, and your program ended with ${status}.\n${rerun}
In Java or Python, did it throw an exception?\n  A bad index or a very deep recursion can cause one.
In Python, is there a syntax error?\nIn Java, did you forget to compile your program?
In Java, does your command give the wrong class name?\n${ask_input}\n${ask_freopen}")
  set(say_wrong_and_status "wrong output, and the program ended with ${status}.\n${rerun}\n${both}")
  set(say_too_slow "too slow. Your program did not finish within ${seconds} s.\n${ask_slow}")
  set(say_killed "killed. A signal stopped your program.
Did it reach the limit of ${cpu_seconds} s of CPU time?\nDid it run out of memory?\n${ask_hang}")
  set(say_not_started "no answer. It looks as if your program did not start (${status}).\n${rerun}
${ask_compile}\n${ask_python}\nIn a script, is the #! line wrong?\nOn Windows, is a DLL missing?
  In C or C++, try compiling with the flag -static.\n${ask_status}")
  set(say_crashed "crashed (${status}).\n${rerun}\nDoes it use an index outside an array?
  The README's \"Find your mistake\" has C and C++ flags that show such an overrun.
In C or C++, can a function that is not void end without a return?
Does your search forget to mark visited cells?\n  That can overflow the stack.\n${ask_input}")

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
  # Every plainer file has passed, and so may the case that is shown, so the advice is replaced.
  if(file STREQUAL "harsh/white-space.in" AND NOT "${ending} ${output}" MATCHES "not_judged|right")
    string(REGEX REPLACE "\n+(Did|Does|In|Is|Run) .*" "" verdict "${verdict}")
    string(APPEND verdict "\n\nThe file has extra spaces, tabs, blank lines and CR characters.
This white space is not shown here.\nDoes your program read it as part of the maze?
  To skip it, use scanf(\" %c\", &cell) in C, cin >> cell in C++, or Scanner's next() in Java.
  In Python, use sys.stdin.read().split().\nDoes this white space cause an exception?")
  endif()
  message(NOTICE "samples/${file}: ${verdict}${warning}\n")
  message(FATAL_ERROR " The test stopped at that file. The reason is above.")
endforeach()

list(LENGTH files count)
message(NOTICE "All right: ${count} files.${warning}")
