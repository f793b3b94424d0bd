# Writes OUTPUT, a source file that holds each of FILES (below ROOT) as a string.
#
# A .cpp file is made to stand alone. Each project header it includes is inlined once, after the
# headers it needs and before its own .cpp file; the standard includes are gathered at the top.
cmake_minimum_required(VERSION 3.22)

set(any_include "#include [\"<][^\n]+\n")

# Adds `path`, and all it needs, to the variables `seen`, `standard` and `body`.
function(inline path)
  if(path IN_LIST seen)
    return()
  endif()
  list(APPEND seen ${path})
  file(READ ${ROOT}/${path} text)
  string(REGEX MATCHALL "${any_include}" includes "${text}")
  foreach(include IN LISTS includes)
    if(include MATCHES "\"(.+)\"")
      inline(${CMAKE_MATCH_1})
    else()
      list(APPEND standard "${include}")
    endif()
  endforeach()
  if(NOT path STREQUAL top)
    string(REGEX REPLACE "(#pragma once\n|${any_include})\n*" "" text "${text}")
    string(APPEND body "// ==== ${path}\n${text}\n")
    string(REGEX REPLACE "\\.hpp$" ".cpp" source ${path})
    if(EXISTS ${ROOT}/${source})
      inline(${source})
    endif()
  endif()
  foreach(variable seen standard body)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()

set(entries "")
foreach(top IN LISTS FILES)
  string(REGEX REPLACE "^games/([^/]+)/contest" "\\1" file ${top})
  string(REGEX REPLACE "^\\.\\./docs/(.+)-" "\\1/" file ${file})
  file(READ ${ROOT}/${top} text)
  if(file MATCHES "\\.cpp$" AND text MATCHES "#include \"")
    foreach(variable seen standard body)
      set(${variable} "")
    endforeach()
    inline(${top})
    list(REMOVE_DUPLICATES standard)
    list(SORT standard)
    list(JOIN standard "" standard)
    string(FIND "${text}" "#include" first_include)
    string(SUBSTRING "${text}" 0 ${first_include} opening)
    string(SUBSTRING "${text}" ${first_include} -1 rest)
    string(REGEX REPLACE "${any_include}\n*" "" rest "${rest}")
    set(text "${opening}${standard}\n${body}// ==== ${top}\n${rest}")
  endif()
  string(APPEND entries "    EmbeddedFile{\"${file}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"judge/embedded.hpp\"

namespace cardsmith::judge {

using namespace std::string_view_literals;

constexpr EmbeddedFile kFiles[] = {
${entries}};

std::span<const EmbeddedFile> embedded_files() { return kFiles; }

}  // namespace cardsmith::judge
")
