# ctest reads this file before it starts any test, so every test inherits these settings.
# Some tests compare the messages of the compiler or of CMake. Those must be in English, with no colour.
set(ENV{LC_ALL} C)
set(ENV{CLICOLOR_FORCE} 0)  # This only stops forcing colour.
set(ENV{CLICOLOR} 0)        # This turns colour off, even when make reports a terminal.
