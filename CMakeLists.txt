cmake_minimum_required(VERSION 3.22)
project(cardsmith VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Exact solvers for patiences and Helani's Card Game")

# Inside another project, only the library is built, and it needs nothing but a compiler.
option(CARDSMITH_PROGRAM "Build the cardsmith program" ${PROJECT_IS_TOP_LEVEL})
option(CARDSMITH_TESTS "Build the tests" OFF)
option(CARDSMITH_BENCHMARKS "Build the benchmarks" OFF)
option(CARDSMITH_FUZZERS "Define the libFuzzer targets" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # Most of a file's time goes on the templates of other libraries. A unit pays for those once.
  option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # a static library need not wait for those it uses
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # a false alarm inside std::string
  endif()
endif()

include(GNUInstallDirs)
include(cmake/parts.cmake)

add_subdirectory(src/cardsmith)
if(CARDSMITH_PROGRAM)
  add_subdirectory(src)
endif()

if(CARDSMITH_TESTS OR CARDSMITH_BENCHMARKS OR CARDSMITH_FUZZERS)
  add_subdirectory(tests/support)
endif()
if(CARDSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples/library)
endif()
if(CARDSMITH_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(CARDSMITH_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()
