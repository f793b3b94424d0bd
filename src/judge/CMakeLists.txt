file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cardsmith_judge STATIC ${sources})
target_link_libraries(cardsmith_judge PUBLIC cardsmith_text cardsmith_contest)
