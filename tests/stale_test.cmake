# The COMMITTED judge's file must be what the build has just GENERATED.
file(SHA256 ${COMMITTED} committed)
file(SHA256 ${GENERATED} generated)
if(NOT committed STREQUAL generated)
  message(FATAL_ERROR "src/submit/main.cpp is stale. Run:\n"
    "  cmake --build build --target refresh-submission")
endif()
