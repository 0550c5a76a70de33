# In a copy of the project at ROOT, a change to a header must reach the submitted file.
cmake_minimum_required(VERSION 3.21)

set(copy "${CMAKE_CURRENT_BINARY_DIR}/a copy")
function(run_cmake)
  execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN} WORKING_DIRECTORY ${copy} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${copy})
file(COPY ${ROOT}/CMakeLists.txt ${ROOT}/src DESTINATION ${copy})
run_cmake(-B build -DBUILD_TESTING=OFF)
run_cmake(--build build --target submission)
run_cmake(-E sleep 1)  # Some versions of make compare whole seconds.
file(APPEND ${copy}/src/tempter/detail/bitboard.hpp "// A new line.\n")
run_cmake(--build build --target submission)
file(READ ${copy}/build/submit/main.cpp text)
if(NOT text MATCHES "// A new line")
  message(FATAL_ERROR "The submitted file is stale")
endif()
