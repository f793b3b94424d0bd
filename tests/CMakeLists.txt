find_package(GTest REQUIRED)
include(GoogleTest)
add_compile_options(-O0)  # tests take far longer to optimise than to run

add_executable(tests)
cardsmith_sources(tests */*_test.cpp)
target_link_libraries(tests PRIVATE test_support cardsmith_commands cardsmith_wasm GTest::gmock_main)
gtest_discover_tests(tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)

# Those that start threads, alone, for ThreadSanitizer.
add_executable(thread_tests EXCLUDE_FROM_ALL)
cardsmith_sources(thread_tests threads/*_test.cpp)
target_link_libraries(thread_tests PRIVATE test_support cardsmith_core GTest::gtest_main)

set_target_properties(tests thread_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(release library_1_0 library_1_1)
  add_executable(${release} released/${release}.cpp)
  target_link_libraries(${release} PRIVATE cardsmith::cardsmith)
  add_dependencies(tests ${release})
endforeach()
