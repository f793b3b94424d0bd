find_package(Threads REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(cardsmith_batch STATIC ${sources})
target_link_libraries(cardsmith_batch PUBLIC cardsmith_text Threads::Threads)
