# Compiles SOURCE, one of the two files for judges, alone in an empty FOLDER with a COMPILER and its
# FLAGS, as a judge would. Then runs it on the samples, and on what else it must take.
cmake_minimum_required(VERSION 3.21)

set(data ${CMAKE_CURRENT_LIST_DIR}/data)
cmake_path(SET samples NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../samples)  # A pattern cannot follow "..".

# Adds the .in files of each given folder to `inputs`, except those whose names begin with a dot.
function(add_inputs_in)
  foreach(folder IN LISTS ARGN)
    string(REPLACE "[" "[[]" literal_folder "${folder}")  # In a pattern, [ starts a set.
    file(GLOB files "${literal_folder}/[!.]*.in")
    list(APPEND inputs ${files})
  endforeach()
  set(inputs ${inputs} PARENT_SCOPE)
endfunction()

add_inputs_in(${samples} ${samples}/harsh)
if(NOT inputs MATCHES "/statement\\.in" OR NOT inputs MATCHES "/harsh/white-space\\.in")
  message(FATAL_ERROR "The samples in samples/ or in samples/harsh/ were not found")
endif()

file(READ ${SOURCE} text)
string(REGEX MATCHALL "\n" line_ends "${text}")
list(LENGTH line_ends lines)
string(LENGTH "${text}" size)
math(EXPR size "${size} + ${lines}")  # A browser sends CRLF.
if(text MATCHES "[^\t\n -~]")
  message(FATAL_ERROR "${SOURCE} is not plain ASCII")
endif()

cmake_path(GET SOURCE FILENAME name)
if(name STREQUAL "solution.cpp")
  if(size GREATER 8000)
    message(FATAL_ERROR "${name} has ${size} bytes, and the most is 8000. That keeps it quick for "
      "a learner to read, and well within the 16 KB that some judges take.")
  endif()
  list(APPEND inputs ${data}/hard/6x6.in)
  list(APPEND FLAGS -Wno-long-long)
else()
  if(size GREATER 65535)
    message(FATAL_ERROR "${name} has ${size} bytes, and HDU takes 65535. "
      "Look for room in src/submit/bundle.cmake, and keep the indentation and the names.")
  endif()
  add_inputs_in(${data}/accepted ${data}/noticed ${data}/hard)
endif()

file(REMOVE_RECURSE ${FOLDER})
file(COPY ${SOURCE} DESTINATION ${FOLDER})
execute_process(COMMAND ${COMPILER} ${FLAGS} -pedantic -Wall -Wextra -Werror ${name} -o program
  WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
foreach(input IN LISTS inputs)
  execute_process(COMMAND ${FOLDER}/program INPUT_FILE ${input}
    OUTPUT_VARIABLE output ERROR_VARIABLE messages RESULT_VARIABLE status)
  cmake_path(REPLACE_EXTENSION input LAST_ONLY out OUTPUT_VARIABLE answers)
  file(READ ${answers} expected)
  cmake_path(REPLACE_EXTENSION input LAST_ONLY err OUTPUT_VARIABLE report)
  set(expected_messages "")
  if(EXISTS ${report})
    file(READ ${report} expected_messages)
  endif()
  if(NOT status EQUAL 0 OR NOT output STREQUAL expected OR NOT messages STREQUAL expected_messages)
    message(FATAL_ERROR "Wrong output for ${input} with ${FLAGS}: status ${status}\n${messages}")
  endif()
endforeach()

function(expect_status expected)
  execute_process(COMMAND ${FOLDER}/program ${ARGN} INPUT_FILE ${samples}/statement.in
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL expected)
    message(FATAL_ERROR "Exit status ${status} for ${ARGN}")
  endif()
endfunction()
if(name STREQUAL "main.cpp")
  foreach(argument --help --version --explain - ${samples}/statement.in)
    expect_status(0 ${argument})
  endforeach()
  expect_status(0 --check - ${samples}/statement.out)
  expect_status(1 absent.in)
  expect_status(1 ${data}/refused/utf16-then-ascii.in)
  expect_status(2 --fast)
  expect_status(3 --check - ${samples}/broad.out)
endif()
