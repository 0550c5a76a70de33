# Compiles SUBMISSION alone in an empty FOLDER, as a judge would, and runs it on the samples and on
# every accepted form of input.
cmake_minimum_required(VERSION 3.21)

file(READ ${SUBMISSION} text)
string(REPLACE "\n" "\r\n" as_sent_by_a_browser "${text}")
string(LENGTH "${as_sent_by_a_browser}" size)
if(size GREATER 30000)
  message(FATAL_ERROR "The submission has ${size} bytes with CRLF; a judge may take only 30000")
endif()
if(text MATCHES "[^\t\n -~]")
  message(FATAL_ERROR "The submission is not plain ASCII")
endif()

file(GLOB_RECURSE inputs ${CMAKE_CURRENT_LIST_DIR}/../samples/*.in
  ${CMAKE_CURRENT_LIST_DIR}/data/accepted/*.in ${CMAKE_CURRENT_LIST_DIR}/data/hard/*.in)
if(NOT inputs)
  message(FATAL_ERROR "No samples found")
endif()

foreach(options "" "-O2" "-DONLINE_JUDGE" "-O2;-DONLINE_JUDGE")
  file(REMOVE_RECURSE ${FOLDER})
  file(COPY ${SUBMISSION} DESTINATION ${FOLDER})
  execute_process(
    COMMAND ${COMPILER} ${FLAGS} ${options} -pedantic -Wall -Wextra -Werror main.cpp -o main
    WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
  foreach(input IN LISTS inputs)
    execute_process(COMMAND ${FOLDER}/main INPUT_FILE ${input}
      OUTPUT_VARIABLE output ERROR_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(REPLACE_EXTENSION input LAST_ONLY out OUTPUT_VARIABLE answers)
    file(READ ${answers} expected)
    if(NOT output STREQUAL expected)
      message(FATAL_ERROR "Wrong output for ${input} with ${FLAGS} ${options}")
    endif()
  endforeach()
endforeach()

function(expect_status expected)
  execute_process(COMMAND ${FOLDER}/main ${ARGN} INPUT_FILE ${statement}
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL expected)
    message(FATAL_ERROR "Exit status ${status} for ${ARGN}")
  endif()
endfunction()
set(statement ${CMAKE_CURRENT_LIST_DIR}/../samples/statement.in)
foreach(argument --help --version - ${statement})
  expect_status(0 ${argument})
endforeach()
expect_status(1 absent.in)
expect_status(2 --explain)
