find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC cardsmith_batch GTest::gmock_main)
target_compile_definitions(test_support PRIVATE
  PROGRAM_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# One program for each folder of tests, such as helani_tests. Its tests carry the folder as a label.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(test IN LISTS tests)
  cmake_path(GET test PARENT_PATH folder)
  if(NOT TARGET ${folder}_tests)
    add_executable(${folder}_tests)
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${folder}_tests PRIVATE test_support)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                         PROPERTIES LABELS ${folder} TIMEOUT 600)
  endif()
  target_sources(${folder}_tests PRIVATE ${test})
endforeach()
target_link_libraries(draw_tests PRIVATE cardsmith_draw)
target_link_libraries(judge_tests PRIVATE cardsmith_judge)
# Under the sanitizers, GCC raises a false alarm inside <regex>.
foreach(folder docs text)
  target_compile_options(${folder}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endforeach()
