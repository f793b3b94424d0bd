# Defines cardsmith_contest: every file in the games' contest folders, as a string in the program.
# So are the editorials, and the judge's own Java.
set(root ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${root} ${root}/games/*)
list(FILTER files INCLUDE REGEX "^games/[^/]+/contest/")
list(FILTER files EXCLUDE REGEX "/(\\.|__pycache__)")
file(GLOB more CONFIGURE_DEPENDS RELATIVE ${root}
     ${PROJECT_SOURCE_DIR}/docs/*-editorial.md ${root}/judge/languages/*.java)
list(APPEND files ${more})
list(TRANSFORM files PREPEND ${root}/ OUTPUT_VARIABLE inputs)
file(GLOB_RECURSE library CONFIGURE_DEPENDS ${root}/cardsmith/*pp)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DFILES=${files}" -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${inputs} ${library} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding the contest files"
  VERBATIM)
add_library(cardsmith_contest STATIC ${embedded})
target_link_libraries(cardsmith_contest PUBLIC cardsmith)
target_compile_options(cardsmith_contest PRIVATE -Wno-overlength-strings)

# Never linked: it puts these sources before the compiler's warnings and the linter.
list(FILTER files INCLUDE REGEX "\\.cpp$")
add_library(cardsmith_contest_sources OBJECT EXCLUDE_FROM_ALL ${files})
target_link_libraries(cardsmith_contest_sources PRIVATE cardsmith)
set_target_properties(cardsmith_contest cardsmith_contest_sources PROPERTIES UNITY_BUILD OFF)
