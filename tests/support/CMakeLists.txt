# The oracles and seeded deals, for the tests, the benchmarks and the fuzzers.
add_library(test_support STATIC)
cardsmith_sources(test_support *.cpp)
target_include_directories(test_support PUBLIC ..)
target_link_libraries(test_support PUBLIC cardsmith)
target_compile_definitions(test_support PRIVATE
  PROGRAM_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
# The oracles are slow enough as they are, and are not what the sanitizers are there to check.
target_compile_options(test_support PRIVATE
  $<$<CONFIG:Sanitized>:-O2 -fno-sanitize=all -fno-sanitize-coverage=inline-8bit-counters,pc-table>)
