# Compiles SUBMISSION alone in an empty FOLDER, as a judge would, and runs it on the samples.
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

file(GLOB inputs ${CMAKE_CURRENT_LIST_DIR}/../samples/*.in)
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
