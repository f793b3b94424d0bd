# All that is built on the library. A game's files are found by where they lie, so a new game needs
# no line here.
include(${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake)

# What the program and the page share.
add_library(cardsmith_core STATIC)
cardsmith_sources(cardsmith_core text/*.cpp draw/*.cpp games/*/*.cpp
  games/*/read/*.cpp games/*/show/*.cpp games/*/explain/*.cpp games/*/web/*.cpp)
target_link_libraries(cardsmith_core PUBLIC cardsmith cardsmith_dependencies)
# The parser of TOML is large, and takes none of a run's time.
set_source_files_properties(games/tableau/read/rules_file.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)

add_subdirectory(wasm)
if(EMSCRIPTEN)
  return()
endif()

find_package(Threads REQUIRED)
cardsmith_sources(cardsmith_core parallel/*.cpp games/*/bulk/*.cpp games/*/bulk/*/*.cpp)
target_link_libraries(cardsmith_core PUBLIC Threads::Threads)

include(${PROJECT_SOURCE_DIR}/cmake/contest.cmake)

add_library(cardsmith_commands STATIC)
cardsmith_sources(cardsmith_commands
  files/*.cpp judge/*.cpp judge/*/*.cpp command/*.cpp check/*.cpp cli/games.cpp
  games/*/judge/*.cpp games/*/commands/*.cpp)
target_link_libraries(cardsmith_commands PUBLIC cardsmith_core cardsmith_contest)
cardsmith_optimise_less(cardsmith_commands)
# A diagnosis searches under hundreds of misreadings, which does take time.
file(GLOB searches CONFIGURE_DEPENDS games/*/judge/reference.cpp)
set_source_files_properties(${searches} PROPERTIES COMPILE_OPTIONS -O2)

find_package(CLI11 2 REQUIRED)
add_library(cardsmith_cli OBJECT)  # unlike a program, this need not wait for the libraries
cardsmith_sources(cardsmith_cli cli/main.cpp cli/parser.cpp cli/screening.cpp)
target_link_libraries(cardsmith_cli PUBLIC cardsmith_commands PRIVATE CLI11::CLI11)
cardsmith_optimise_less(cardsmith_cli)

add_executable(cardsmith_program)
set_target_properties(cardsmith_program PROPERTIES OUTPUT_NAME cardsmith)
target_link_libraries(cardsmith_program PRIVATE cardsmith_cli)

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_subdirectory(manual)
endif()
