file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cardsmith_draw STATIC ${sources})
target_link_libraries(cardsmith_draw PUBLIC cardsmith_text)
