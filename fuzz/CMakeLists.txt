# Only the fuzz preset can link these. Elsewhere they are there to be linted.
set(tests ${PROJECT_SOURCE_DIR}/tests)
add_library(fuzz_support STATIC EXCLUDE_FROM_ALL ${tests}/support/deals.cpp ${tests}/support/oracles.cpp)
target_include_directories(fuzz_support PUBLIC ${tests})
target_link_libraries(fuzz_support PUBLIC cardsmith_batch)

add_custom_target(fuzzers)
foreach(name clock_reader helani_reader history protocol)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
