add_executable(textbook textbook.cpp)
target_compile_options(textbook PRIVATE -O2)  # Comes after the build type's flag, so it wins.

# The program once more with libc++, where clang++ has it.
execute_process(COMMAND clang++ -stdlib=libc++ -E ${PROJECT_SOURCE_DIR}/src/cli/output.hpp
  RESULT_VARIABLE lacks_libcxx OUTPUT_QUIET ERROR_QUIET)
if(NOT lacks_libcxx)
  set(with_libcxx ${CMAKE_CURRENT_BINARY_DIR}/tempter-libc++)
  add_custom_command(OUTPUT ${with_libcxx} DEPENDS tempter VERBATIM
    COMMAND clang++ -stdlib=libc++ -std=c++11 -O3 ${PROJECT_SOURCE_DIR}/src/main.cpp -o ${with_libcxx})
endif()

add_test_program(benchmark benchmark.cpp)
add_custom_target(bench COMMAND benchmark $<TARGET_FILE:textbook> ${with_libcxx}
  DEPENDS tempter solution ${with_libcxx} USES_TERMINAL VERBATIM)

add_test_program(slowest slowest.cpp)
