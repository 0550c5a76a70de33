add_executable(textbook textbook.cpp)
target_compile_options(textbook PRIVATE -O2)  # Comes after the build type's flag, so it wins.

add_test_program(benchmark benchmark.cpp)
add_custom_target(bench COMMAND benchmark $<TARGET_FILE:textbook> DEPENDS tempter USES_TERMINAL)

add_test_program(slowest slowest.cpp)
