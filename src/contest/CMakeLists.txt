# Every file in the folders here is embedded in the program; see embedded.hpp.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} clock/* helani/* common/*)
list(FILTER files EXCLUDE REGEX "/(\\.|__pycache__)")
file(GLOB_RECURSE core CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/cardsmith/cards/*
     ${PROJECT_SOURCE_DIR}/src/cardsmith/clock/* ${PROJECT_SOURCE_DIR}/src/cardsmith/helani/*)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/src "-DFILES=${files}" -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${files} ${core} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding the contest files"
  VERBATIM)
add_library(cardsmith_contest STATIC ${embedded})
target_link_libraries(cardsmith_contest PUBLIC cardsmith)
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

# Never linked: it puts these sources before the compiler's warnings and the linter.
list(FILTER files INCLUDE REGEX "\\.cpp$")
add_library(cardsmith_contest_sources OBJECT EXCLUDE_FROM_ALL ${files})
target_link_libraries(cardsmith_contest_sources PRIVATE cardsmith)
