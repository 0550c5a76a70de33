option(TEMPTER_FETCH_GTEST "Download GoogleTest if it is not installed" OFF)
set(TEMPTER_EXHAUSTIVE_CELLS 16 CACHE STRING "ctest checks the library on every maze of up to this many cells")

# A folder on PATH, such as a conda environment, may hold a GoogleTest built for another C++ library.
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
find_package(GTest QUIET)
unset(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH)
if(NOT TARGET GTest::gtest_main AND TEMPTER_FETCH_GTEST)
  include(FetchContent)
  set(INSTALL_GTEST OFF)
  set(BUILD_GMOCK OFF)
  if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
  endif()
  set(gtest_tag release-1.12.1)
  set(TEMPTER_GTEST_URL https://github.com/google/googletest/archive/refs/tags/${gtest_tag}.tar.gz
    CACHE STRING "Where to find the pinned GoogleTest archive")
  FetchContent_Declare(googletest URL ${TEMPTER_GTEST_URL}
    URL_HASH SHA256=81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2)
  FetchContent_MakeAvailable(googletest)
  # CMake lists the unpacked files with a pattern that it does not escape. So if the path has square
  # brackets, it keeps the archive's top folder, and adds no target.
  set(kept_folder ${googletest_SOURCE_DIR}/googletest-${gtest_tag})
  if(NOT TARGET GTest::gtest_main AND EXISTS ${kept_folder})
    add_subdirectory(${kept_folder} ${googletest_BINARY_DIR})
  endif()
endif()

# The tests that compile programs choose their own flags, and need no launcher. So from a command
# such as CXX="ccache g++ -std=c++17", they get only the last word before the first flag.
separate_arguments(compiler_arguments NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1}")
set(test_compiler ${CMAKE_CXX_COMPILER})
foreach(word IN LISTS compiler_arguments)
  if(word MATCHES "^[-@]")  # @FILE names a file of flags.
    break()
  endif()
  set(test_compiler ${word})
endforeach()

function(add_test_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tempter::solver)
  set_target_properties(${name} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
  target_compile_options(${name} PRIVATE ${warnings})
  target_compile_definitions(${name} PRIVATE TEMPTER_ROOT="${PROJECT_SOURCE_DIR}"
    TEMPTER_PROGRAM="$<TARGET_FILE:tempter>" TEMPTER_SOLUTION="$<TARGET_FILE:solution>"
    TEMPTER_VERSION="${PROJECT_VERSION}" TEMPTER_CMAKE="${CMAKE_COMMAND}"
    TEMPTER_COMPILER="${test_compiler}")
endfunction()

set(solution ${PROJECT_SOURCE_DIR}/src/submit/solution.cpp)
add_executable(solution EXCLUDE_FROM_ALL ${solution})
set_target_properties(solution PROPERTIES CXX_STANDARD 98 CXX_EXTENSIONS OFF)
target_compile_options(solution PRIVATE ${warnings} -Wno-long-long -O2)  # As a judge builds it.

add_subdirectory(bench EXCLUDE_FROM_ALL)

# The program must still build, but a test run must not pass.
if(NOT TARGET GTest::gtest_main OR NOT UNIX)
  set(advice "The tests need a POSIX system and GoogleTest: install it, or configure with -DTEMPTER_FETCH_GTEST=ON")
  message(STATUS "${advice}")
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/missing.cmake "message(FATAL_ERROR \"${advice}\")")
  add_test(NAME GoogleTestIsMissing COMMAND ${CMAKE_COMMAND} -P missing.cmake)
  return()
endif()

set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/environment.cmake)

add_test_program(unit_tests advice_test.cpp bitboard_test.cpp check_test.cpp explain_test.cpp
  hidden_case_test.cpp input_test.cpp main_test.cpp maze_test.cpp notes_test.cpp oracle_test.cpp
  prunings_test.cpp read_the_input_test.cpp reader_test.cpp retrace_test.cpp samples_test.cpp
  search_test.cpp solution_test.cpp solver_test.cpp support_test.cpp sweep_test.cpp try_test.cpp
  views_test.cpp worst_case_test.cpp)
target_link_libraries(unit_tests PRIVATE GTest::gtest_main)
add_dependencies(unit_tests tempter solution)
include(GoogleTest)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

add_test_program(exhaustive exhaustive.cpp)
add_test(NAME Exhaustive.Library COMMAND exhaustive ${TEMPTER_EXHAUSTIVE_CELLS})
add_test(NAME Exhaustive.Solution COMMAND exhaustive 16 --solution)
add_test(NAME Exhaustive.Symmetry COMMAND exhaustive 12 --symmetry)

# The counts show that nothing is left out. A shape of n cells has n (n - 1) places for S and D,
# and 2^(n - 2) wall patterns for each. Every maze is asked about each T from 0 to n.
function(expect_tally name mazes library_answers solution_answers)
  set(answers "${library_answers} answers from the library, ${solution_answers} from solution.cpp")
  # With a pattern, ctest ignores the exit status. So nothing may follow, such as a report of a leak.
  set_tests_properties(Exhaustive.${name} PROPERTIES PASS_REGULAR_EXPRESSION
    "^${mazes} mazes, all right: ${answers}\n$")
endfunction()
if(TEMPTER_EXHAUSTIVE_CELLS EQUAL 16)
  expect_tally(Library 17407980 286440252 0)
endif()
expect_tally(Solution 9471980 0 151991100)  # No side is longer than 7.
expect_tally(Symmetry 60221 741051 0)       # Mirror images, and swaps of S and D, count only once.

add_test(NAME Solution.KeepsEveryPruning COMMAND ${CMAKE_COMMAND} -DSOURCE=${solution}
  -DCOMPILER=${test_compiler} -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/counted
  -P ${CMAKE_CURRENT_SOURCE_DIR}/solution_calls_test.cmake)

set_target_properties(slowest PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME WorstCase.UpToSixBySix COMMAND slowest 6 --bound)
set_tests_properties(WorstCase.UpToSixBySix PROPERTIES
  PASS_REGULAR_EXPRESSION "Tried 7840 mazes without walls\nAt most 3979 nodes and states")

add_test(NAME Submission.IsNotStale COMMAND ${CMAKE_COMMAND} -DCOMMITTED=${committed_submission}
  -DGENERATED=${submission} -P ${CMAKE_CURRENT_SOURCE_DIR}/stale_test.cmake)
add_test(NAME Submission.Bundler COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle_test.cmake)
add_test(NAME Submission.Refreshes COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
  -P ${CMAKE_CURRENT_SOURCE_DIR}/refresh_test.cmake)

# One build of each file for judges, with this build's compiler. .ci/run tries the others.
function(add_judge_test name source standard)
  add_test(NAME Submission.${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${source}
    -DCOMPILER=${test_compiler} -DFLAGS=-std=c++${standard}
    -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${name} -P ${CMAKE_CURRENT_SOURCE_DIR}/submission_test.cmake)
endfunction()
add_judge_test(MainStandsAlone ${submission} 11)
add_judge_test(SolutionStandsAlone ${solution} 98)

# If the script ignored FLAGS, every standard and word size in .ci/run would be the same build.
add_judge_test(FlagsReachTheCompiler ${solution} unknown)
set_tests_properties(Submission.FlagsReachTheCompiler PROPERTIES
  PASS_REGULAR_EXPRESSION "error: [^\n]*-std=c\\+\\+unknown")
