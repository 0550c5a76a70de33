# What try.cmake says. Each line of a text here is one line of its output.
# The backslash after an opening quote only lets the text begin on a new line.
#
# A say_ text is a whole message, and the other texts are parts that several messages share.
# ${part} puts such a part in its place. @variable@ is a value that try.cmake fills in later.
#
# A question asks about one cause, and a tip is indented under it. A right program must stay right
# if someone follows a tip word for word.

# ---- Shared parts

set(tip_py "\
  On Windows, try py or python instead.")

set(how_to_rerun "\
To see your program's output and error messages, run:
  cat @sample@ | @command@")

set(ask_source "\
Does the file need to be compiled first?
In Python, did you forget python3 before the file?
${tip_py}")

set(tip_reading "\
  The README's \"Read the input\" has code that avoids this and other mistakes in reading.")

set(ask_input "\
Does your program expect the maze in a different form?
  Each of the N rows is one word of M cells.
${tip_reading}
Does it read a file instead of standard input?")

set(ask_freopen "\
In C or C++, did you forget to remove a call to freopen?")

set(ask_hang "\
Does it forget to mark visited cells?
Is there an endless loop?
Does it get stuck while it reads the input?
${tip_reading}
${ask_freopen}")

set(ask_stop "\
Does your search go on after it finds the first route?
  Setting a flag is not enough.
  Every call must return as soon as a route of exactly T steps is found.
  That can leave cells marked, so clear those marks before you read each case.
  Also reset the flag, and anything else that the search changes, such as a count of steps.
Does your search go on past D when it reaches D too early?")

set(ask_crash "\
Does it use an index outside an array?
  The README's \"Find your mistake\" has C and C++ flags that show such an overrun.
In C or C++, did you forget an & in a call to scanf?
  A single int or char needs it, as in scanf(\"%d\", &n). An array or a pointer does not.
In C or C++, did you forget a return in a function that is not void?
Does your search forget to mark visited cells?
  That can overflow the stack.
${ask_input}")

set(ask_main "\
In C or C++, did you write void main instead of int main?
In C or C++, does main return a number other than 0?")

set(ask_status "\
Did an exception cause that exit status?
${ask_main}")

set(too_slow "\
samples/@failed_file@: too slow. Your program did not finish within @seconds@ s.")

set(ask_slow_setup "\
In C or C++, did you compile without -O2?
In C or C++, did you compile with a sanitizer?
Did you forget to remove your debug prints?
Is your computer busy with other work?
The limit counts real time. It is meant for C and C++.")

set(wrong_and_status "\
samples/@failed_file@: wrong output, and the program ended with @status@.
${how_to_rerun}
@report@")

# ---- Errors before the first run

set(say_usage "\
Usage: cmake -P tests/try.cmake PROGRAM [ARGUMENTS]")

set(say_cannot_run "\
'@name@' cannot be run.
${ask_source}")

set(say_no_program "\
There is no program '@path@'@nor_on_path@.
Did you forget to compile it?
Is the path wrong?
Did you forget the last word of \"python3 mine.py\" or \"java Main\"?
In Python, does your computer have another name for python3?
${tip_py}")

set(say_no_tempter "\
There is no build/tempter. Build it with the README's \"Run it\" command.")

# ---- Verdicts

set(say_all_right "\
All right: @count@ files.")

set(say_not_judged "\
samples/@failed_file@: not judged, because tempter --check failed.
Is this file valid input?")

set(say_wrong "\
samples/@failed_file@: wrong output.
${how_to_rerun}
@report@")

set(say_wrong_and_status "\
${wrong_and_status}

${ask_status}")

# For too few answers, the report asks about an exception already.
set(say_too_few_and_status "\
${wrong_and_status}
${ask_main}")

set(say_right_but_status "\
samples/@failed_file@: the answers are right, but your program ended with @status@.
A judge may call that Runtime Error.
${how_to_rerun}
Does it go on after it reads 0 0 0?
${ask_status}")

set(say_no_answer "\
samples/@failed_file@: no answer, and your program ended with @status@.
${how_to_rerun}
In Java or Python, did it throw an exception?
  A bad index or a very deep recursion can cause one.
In Python, is there a syntax error?
In Java, did you forget to compile your program?
In Java, does your command give the wrong class name?
${ask_input}
${ask_freopen}")

set(say_not_started "\
samples/@failed_file@: no answer. It looks as if your program did not start (@status@).
${how_to_rerun}
${ask_source}
In a script, is the #! line wrong?
On Windows, is a DLL missing?
  In C or C++, try compiling with the flag -static.
${ask_status}")

set(say_crashed "\
samples/@failed_file@: crashed (@status@).
${how_to_rerun}
${ask_crash}")

set(say_may_have_crashed "\
samples/@failed_file@: an answer is missing or cut short, and your program ended with @status@.
On Windows, a crash can give that status.
${how_to_rerun}
${ask_crash}
${ask_main}")

set(say_killed "\
samples/@failed_file@: killed. A signal stopped your program.
Did it reach the limit of @cpu_seconds@ s of CPU time?
Did it run out of memory?
${ask_hang}")

set(say_too_slow "\
${too_slow}
${ask_stop}
Does it go on after T steps?
${ask_hang}")

# ---- Verdicts for a time-out on a file that tests speed, each named after its file

set(say_no-parity "\
${too_slow}
Is the parity pruning missing or wrong?
  See \"The idea\" in the README.
In C, C++ or Java, does that pruning test x % 2 == 1?
  That test is never true if x is negative. Use x % 2 != 0 instead.
${ask_slow_setup}")

set(say_search-after-success "\
${too_slow}
${ask_stop}
${ask_slow_setup}")

set(say_no-cell-count "\
${too_slow}
Your program passed all the other files.
Most published solutions that we tried are also too slow here.
Is the open-cells pruning missing or too weak?
  It answers NO at once if T is more than the number of floor cells plus 1.
  Floor cells are the '.' cells. S and D are not floor cells.
  It runs once for each case, after you read all N rows and before the search.
${ask_slow_setup}")

# ---- Additions to a verdict

# For harsh/white-space.in. @findings@ is the verdict without its own advice, which try.cmake cuts
# off at the first line that begins with Did, Does, In or Run.
set(say_white_space "\
@findings@

Your program passed all the files before this one.
This file has extra spaces, tabs, blank lines and CR characters.
This white space is not shown here.
Does your program read it as part of the maze?
In Java or Python, does this white space cause an exception?
The README's \"Read the input\" has code that skips all white space.")

set(say_stale "\
Warning: @source@ is newer than @compiled@, the program that was tested.
Compile it again, and look for errors. If compiling fails, the old program may stay.")
