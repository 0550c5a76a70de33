# Makes C++ smaller without changing what it means. Strings and characters stay as they are.

# Control characters that enclose each word of code, between minify() and shorten_names().
string(ASCII 2 open)
string(ASCII 3 close)

# For code that holds no comment and no literal: encloses the words and takes out the spaces. One
# stays between two words, and between two signs that might fuse into another operator.
function(squeeze variable)
  set(sign "[-+*/%&|^<>=!:]")
  string(REGEX REPLACE "([A-Za-z0-9_]+)" "${open}\\1${close}" code "${${variable}}")
  string(REGEX REPLACE "${close} +${open}" "${close}\t${open}" code "${code}")
  foreach(pass 1 2)  # Matches cannot overlap, so "a - - -b" takes two.
    string(REGEX REPLACE "(${sign}) +(${sign})" "\\1\t\\2" code "${code}")
  endforeach()
  string(REPLACE " " "" code "${code}")
  string(REPLACE "\t" " " code "${code}")
  set(${variable} "${code}" PARENT_SCOPE)
endfunction()

# Drops comments and squeezes the code. It walks through the text from the start, so that a quote in
# a comment or a // in a string is not mistaken.
function(minify variable)
  set(comment "//[^\n]*|/\\*([^*]|\\*+[^*/])*\\*+/")
  set(literal "\"([^\"\\\\\n]|\\\\.)*\"|'([^'\\\\\n]|\\\\.)*'")
  set(directive "#include <[^>]+>|#[^\n/\"]*")
  set(rest "${${variable}}")
  set(done "")
  set(code "")
  while(NOT rest STREQUAL "")
    if(rest MATCHES "^(${comment})")
      set(token "${CMAKE_MATCH_0}")
      string(APPEND code " ")
    elseif(rest MATCHES "^(${literal}|${directive})")
      set(token "${CMAKE_MATCH_0}")
      if(code MATCHES "[A-Za-z0-9_]$")
        message(FATAL_ERROR "Cannot bundle a raw or prefixed literal: ${token}")
      endif()
      squeeze(code)
      string(REGEX REPLACE "${close}$" "${close} " code "${code}")
      string(APPEND done "${code}${token}")
      set(code "")
    elseif(rest MATCHES "^([^\"'/#]+|/)")
      set(token "${CMAKE_MATCH_0}")
      string(APPEND code "${token}")
    else()
      string(SUBSTRING "${rest}" 0 40 rest)
      message(FATAL_ERROR "Cannot bundle an unclosed literal: ${rest}")
    endif()
    string(LENGTH "${token}" length)
    string(SUBSTRING "${rest}" ${length} -1 rest)
  endwhile()
  squeeze(code)
  set(${variable} "${done}${code}" PARENT_SCOPE)
endfunction()

# Leaves about a line for each statement of minified text, and a line of its own for each directive.
function(join_lines variable)
  string(REGEX REPLACE "\n+" "\n" text "${${variable}}")
  string(REGEX REPLACE "\n#[^\n]*" "\n\\0\n" text "${text}")
  string(REGEX REPLACE "([{,])\n" "\\1" text "${text}")
  string(REPLACE "\n}" "}" text "${text}")
  string(REGEX REPLACE "\n+" "\n" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Renames the names of four letters or more to aA, aB and so on, throughout minified text. A word
# that may be the library's keeps its spelling: a macro, one in std, or one called after . or ->.
function(shorten_names variable)
  set(text "${${variable}}")
  set(kept alignas alignof auto bool break case catch char class const const_cast constexpr continue
    decltype default delete double dynamic_cast else enum errno explicit extern false final float
    friend goto inline long main mutable namespace noexcept noreturn nullptr operator override private
    protected public reinterpret_cast return short signed sizeof static static_assert static_cast
    stderr stdin stdout struct switch template this throw true typedef typename union unsigned using
    virtual void volatile while tempter Solver)
  set(letter "[A-Za-z0-9_]")
  set(name "([a-z]${letter}|[A-Z][a-z])${letter}${letter}+")
  set(in_std "${open}std(${close}::${open}${letter}+)+")
  string(REGEX MATCHALL "${in_std}|(\\.|->)${open}${name}${close}\\(" foreign "${text}")
  string(REGEX MATCHALL "${letter}+" foreign "${foreign}")
  string(REGEX MATCHALL "${open}${name}" names "${text}")
  list(TRANSFORM names REPLACE "${open}" "")
  list(REMOVE_DUPLICATES names)
  list(REMOVE_ITEM names ${kept} ${foreign})

  set(count 0)
  foreach(long IN LISTS names)
    string(FIND "${text}" "${open}${long}${close}" first)
    string(FIND "${text}" "${open}${long}${close}" last REVERSE)
    if(first EQUAL last)
      continue()  # Used once, so it may be declared elsewhere.
    endif()
    math(EXPR lower "97 + ${count} / 26")
    math(EXPR upper "65 + ${count} % 26")
    math(EXPR count "${count} + 1")
    string(ASCII ${lower} ${upper} short)
    if(lower GREATER 122 OR text MATCHES "${open}${short}${close}")
      message(FATAL_ERROR "Cannot shorten ${long}: the name ${short} is not free")
    endif()
    string(REPLACE "${open}${long}${close}" "${short}" text "${text}")
  endforeach()
  string(REGEX REPLACE "[${open}${close}]" "" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()
