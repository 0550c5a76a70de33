# In a copy of the project at ROOT, a change to a header must reach the build's file for the judge,
# and must reach the committed one through refresh-submission only.
cmake_minimum_required(VERSION 3.21)

set(copy "${CMAKE_CURRENT_BINARY_DIR}/a [copy]")
function(run_cmake)
  execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN} WORKING_DIRECTORY ${copy} COMMAND_ERROR_IS_FATAL ANY)
endfunction()
set(stale_test -DCOMMITTED=src/submit/main.cpp -DGENERATED=build/submit/main.cpp
  -P ${CMAKE_CURRENT_LIST_DIR}/stale_test.cmake)

file(REMOVE_RECURSE ${copy})
file(COPY ${ROOT}/CMakeLists.txt ${ROOT}/src DESTINATION ${copy} PATTERN ".*" EXCLUDE)
run_cmake(-B build -DBUILD_TESTING=OFF)
run_cmake(--build build --target submission)
run_cmake(-E sleep 1)  # Some versions of make compare whole seconds.
file(APPEND ${copy}/src/tempter/detail/bitboard.hpp "static_assert(true, \"A new line\");\n")
run_cmake(--build build --target submission)
file(READ ${copy}/build/submit/main.cpp text)
if(NOT text MATCHES "A new line")
  message(FATAL_ERROR "The build's file is stale")
endif()

execute_process(COMMAND ${CMAKE_COMMAND} ${stale_test} WORKING_DIRECTORY ${copy} ERROR_VARIABLE error)
if(NOT error MATCHES "--target refresh-submission")
  message(FATAL_ERROR "The committed file should be stale, and the test should say what to run")
endif()
run_cmake(--build build --target refresh-submission)
run_cmake(${stale_test})
