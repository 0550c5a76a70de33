# A project that uses tempter: from the git repository TEMPTER_GIT if given, else as installed.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(TEMPTER_GIT)
  include(FetchContent)
  FetchContent_Declare(tempter GIT_REPOSITORY ${TEMPTER_GIT} GIT_TAG ${TEMPTER_COMMIT})
  FetchContent_MakeAvailable(tempter)
else()
  find_package(tempter 1.0 REQUIRED)
endif()

get_target_property(options tempter::solver INTERFACE_COMPILE_OPTIONS)
if(options OR CMAKE_BUILD_TYPE OR DEFINED BUILD_TESTING OR TARGET unit_tests)
  message(FATAL_ERROR "tempter's flags, build type or tests leaked into its consumer")
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE tempter::solver)
