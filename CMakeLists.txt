cmake_minimum_required(VERSION 3.21)
project(tempter VERSION 1.5.11 LANGUAGES CXX)

add_library(tempter_solver INTERFACE)
add_library(tempter::solver ALIAS tempter_solver)
set_target_properties(tempter_solver PROPERTIES EXPORT_NAME solver)
target_compile_features(tempter_solver INTERFACE cxx_std_11)
target_include_directories(tempter_solver INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()  # A project that embeds this one gets the library and nothing else.
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(NOT MSVC)
  set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast)
endif()

add_executable(tempter src/main.cpp)
target_link_libraries(tempter PRIVATE tempter::solver)
set_target_properties(tempter PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
target_compile_options(tempter PRIVATE ${warnings})
# A multi-config generator writes build/Release/tempter, but the README's commands need one path.
add_custom_command(TARGET tempter POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:tempter> ${PROJECT_BINARY_DIR})

# Loading a shared C++ library takes longer than answering a typical file, and on Windows it may
# not be found. MinGW needs -static to take in libwinpthread too.
if(MINGW)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
else()
  set(CMAKE_REQUIRED_LINK_OPTIONS -static-libstdc++ -static-libgcc)
endif()
if(NOT MSVC)
  include(CheckCXXSourceCompiles)
  # The probe throws, since an empty program links even where the static library is incomplete.
  check_cxx_source_compiles([[
    #include <stdexcept>
    int main() try { throw std::runtime_error("probe"); } catch (const std::exception&) { return 0; }
  ]] TEMPTER_LINKS_STATICALLY)
endif()
if(TEMPTER_LINKS_STATICALLY)
  target_link_options(tempter PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
endif()
unset(CMAKE_REQUIRED_LINK_OPTIONS)

# The program as one file. Only refresh-submission writes into the source tree.
set(submission ${PROJECT_BINARY_DIR}/submit/main.cpp)
set(committed_submission ${PROJECT_SOURCE_DIR}/src/submit/main.cpp)
string(REPLACE "[" "[[]" literal_src "${PROJECT_SOURCE_DIR}/src")  # In a pattern, [ starts a set.
file(GLOB_RECURSE sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  "${literal_src}/*.hpp" "${literal_src}/*.cmake")
list(FILTER sources EXCLUDE REGEX "/\\.")  # Systems and editors leave hidden files behind.
add_custom_command(OUTPUT ${submission} DEPENDS src/main.cpp ${sources} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${submission} -P ${PROJECT_SOURCE_DIR}/src/submit/bundle.cmake)
add_custom_target(submission ALL DEPENDS ${submission})
add_custom_target(refresh-submission VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy ${submission} ${committed_submission})
add_dependencies(refresh-submission submission)

include(CMakePackageConfigHelpers)
set(package_dir share/cmake/tempter)
write_basic_package_version_file(tempterConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(TARGETS tempter)
install(TARGETS tempter_solver EXPORT tempterConfig INCLUDES DESTINATION include)
install(DIRECTORY src/tempter DESTINATION include PATTERN ".*" EXCLUDE)
install(EXPORT tempterConfig NAMESPACE tempter:: DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/tempterConfigVersion.cmake DESTINATION ${package_dir})
set(CPACK_GENERATOR TGZ)
include(CPack)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
