# Pins the prunings of solution.cpp, the SOURCE, by the calls of walk() on samples/broad.in. The file
# has no hook for this, so copies with a counter are built in FOLDER, with the COMPILER.
cmake_minimum_required(VERSION 3.21)

set(pinned_calls 6792)
set(broad ${CMAKE_CURRENT_LIST_DIR}/../samples/broad)
file(READ ${broad}.out answers)
file(READ ${SOURCE} source)

# Sets `calls` for the program in `text`, which must give the right answers.
function(count_calls text)
  string(REGEX REPLACE "bool walk\\([^{]*{" "\\0 ++counter.calls;" text "${text}")
  file(WRITE ${FOLDER}/counted.cpp [[
    #include <stdio.h>
    struct Counter {
      long calls;
      ~Counter() { fprintf(stderr, "%ld", calls); }
    } counter;
  ]] "${text}")
  execute_process(COMMAND ${COMPILER} -w ${FOLDER}/counted.cpp -o ${FOLDER}/counted
    COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${FOLDER}/counted INPUT_FILE ${broad}.in
    OUTPUT_VARIABLE output ERROR_VARIABLE calls COMMAND_ERROR_IS_FATAL ANY)
  if(NOT output STREQUAL answers)
    message(FATAL_ERROR "${FOLDER}/counted.cpp gives a wrong answer")
  endif()
  set(calls ${calls} PARENT_SCOPE)
endfunction()

count_calls("${source}")
if(NOT calls EQUAL pinned_calls)
  message(FATAL_ERROR "walk() is called ${calls} times, not ${pinned_calls}. Is a pruning lost?")
endif()

# The pinned count must depend on each pruning, or it would not notice the loss.
function(expect_more_calls_without pruning code)
  string(REPLACE "${code}" "" pruned_less "${source}")
  if(pruned_less STREQUAL source)
    message(FATAL_ERROR "${pruning}: solution.cpp has no `${code}`")
  endif()
  count_calls("${pruned_less}")
  message(STATUS "${calls} calls without the pruning by ${pruning}")
  if(NOT calls GREATER pinned_calls)
    message(FATAL_ERROR "The pruning by ${pruning} saves no call")
  endif()
  set(calls_without_each ${calls_without_each} ${calls} PARENT_SCOPE)
endfunction()

expect_more_calls_without("open cells" "if (steps > countCells(floor_) + 1) return false;")
expect_more_calls_without("Manhattan distance" "if (steps < distance) return false;")
expect_more_calls_without("parity" "if ((steps - distance) % 2 != 0) return false;")
expect_more_calls_without("dead ends" "floor &= besideAtLeastTwoOf(floor | head | door_);")
expect_more_calls_without("flood fill" "floor = floodFill(floor, steps - 1);")
expect_more_calls_without("true distance" " && steps > 0")
expect_more_calls_without("colours" "if (lacksAColour(floor, steps)) return false;")

list(REMOVE_DUPLICATES calls_without_each)
list(LENGTH calls_without_each prunings)
if(NOT prunings EQUAL 7)
  message(FATAL_ERROR "The seven prunings must give seven different counts: ${calls_without_each}")
endif()
