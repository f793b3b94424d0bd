# A project of its own that uses Cardsmith: an installed one, or with -DCARDSMITH_GIT=URL a fetched one.
cmake_minimum_required(VERSION 3.22)
project(cardsmith_examples LANGUAGES CXX)

if(CARDSMITH_GIT)
  include(FetchContent)
  FetchContent_Declare(cardsmith GIT_REPOSITORY ${CARDSMITH_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(cardsmith)
elseif(NOT TARGET cardsmith::cardsmith)
  find_package(cardsmith 1.0 REQUIRED)
endif()

foreach(example clock helani golf puzzle own_game advice)
  add_executable(${example}_example ${example}.cpp)
  target_link_libraries(${example}_example PRIVATE cardsmith::cardsmith)
endforeach()
