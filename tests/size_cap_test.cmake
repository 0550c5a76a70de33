# The cap on the size of solution.cpp, the SOURCE, leaves room for comments and gives its reason.
cmake_minimum_required(VERSION 3.21)

macro(submit_with_comment_lines count)
  file(COPY ${SOURCE} DESTINATION ${FOLDER})
  string(REPEAT "// A newcomer's comment.\n" ${count} comments)
  file(APPEND ${FOLDER}/solution.cpp "${comments}")
  execute_process(COMMAND ${CMAKE_COMMAND} -DSOURCE=${FOLDER}/solution.cpp -DCOMPILER=${COMPILER}
    -DFOLDER=${FOLDER}/judge -P ${CMAKE_CURRENT_LIST_DIR}/submission_test.cmake
    RESULT_VARIABLE status ERROR_VARIABLE error)
  file(REMOVE_RECURSE ${FOLDER})
endmacro()

submit_with_comment_lines(1)
if(status)
  message(FATAL_ERROR "One more comment line fails: ${error}")
endif()
submit_with_comment_lines(400)
if(NOT status OR NOT error MATCHES "judges")
  message(FATAL_ERROR "A file over the cap must fail, and be told why: ${error}")
endif()
