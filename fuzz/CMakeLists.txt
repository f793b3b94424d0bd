# Only the asan preset can link these. Elsewhere they are there to be linted.
add_custom_target(fuzzers)
# The fuzzers learn from the readers' comparisons. To trace the searches' too would only slow them.
target_compile_options(cardsmith_core PRIVATE $<$<CONFIG:Sanitized>:-fsanitize-coverage=trace-cmp>)
file(GLOB targets CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  set_target_properties(fuzz_${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(fuzz_${name} PRIVATE test_support cardsmith_commands)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
