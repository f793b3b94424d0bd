find_package(benchmark REQUIRED)
add_executable(cardsmith_bench)
cardsmith_sources(cardsmith_bench *_bench.cpp)
target_link_libraries(cardsmith_bench PRIVATE test_support cardsmith_commands benchmark::benchmark_main)

add_executable(cardsmith_climb climb.cpp)
target_link_libraries(cardsmith_climb PRIVATE test_support cardsmith_core)

add_executable(cardsmith_tune tune.cpp)
target_link_libraries(cardsmith_tune PRIVATE cardsmith_core)

add_executable(cardsmith_train train.cpp)
target_link_libraries(cardsmith_train PRIVATE cardsmith_core)

add_executable(cardsmith_fair fair.cpp)
target_link_libraries(cardsmith_fair PRIVATE cardsmith_core)
