file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cardsmith_text STATIC ${sources})
target_link_libraries(cardsmith_text PUBLIC cardsmith cardsmith_dependencies)
