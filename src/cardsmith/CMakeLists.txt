# The library that is installed: cards and games, on the standard library alone.
add_library(cardsmith STATIC)
cardsmith_sources(cardsmith */*.cpp */*/*.cpp)
add_library(cardsmith::cardsmith ALIAS cardsmith)
target_compile_features(cardsmith PUBLIC cxx_std_20)
set_target_properties(cardsmith PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(cardsmith PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# Advice is the same on every machine only if each step of its arithmetic is rounded.
target_compile_options(cardsmith PRIVATE -ffp-contract=off)
target_include_directories(cardsmith PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# The promise to C++ programmers. No other header is installed, and none of these includes one.
set(CARDSMITH_HEADERS
  cards/card.hpp cards/card_set.hpp cards/copies.hpp cards/names.hpp cards/numbered.hpp cards/pack.hpp
  clock/deck.hpp clock/game.hpp clock/numbered.hpp clock/odds.hpp clock/play.hpp clock/trace.hpp
  helani/game.hpp helani/grid.hpp helani/limits.hpp helani/numbered.hpp helani/player.hpp
  helani/position.hpp helani/review.hpp helani/rules.hpp helani/solver.hpp
  patience/game.hpp patience/move.hpp patience/position.hpp patience/rules.hpp patience/shape.hpp
  patience/description.hpp patience/notation.hpp patience/review.hpp patience/solver.hpp
  patience/sketch.hpp patience/sight.hpp patience/advice.hpp patience/hindsight.hpp
  patience/grade.hpp book/games.hpp
  golf/games.hpp pyramid/games.hpp freecell/games.hpp klondike/games.hpp
  PARENT_SCOPE)
