# Defines cardsmith_dependencies: fmt, nlohmann/json, toml++ and iconv, for the parts above the
# library. The first three are used as headers only, so the program needs no shared library of theirs.
add_library(cardsmith_dependencies INTERFACE)
target_compile_definitions(cardsmith_dependencies INTERFACE CARDSMITH_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  # Emscripten must not see the system's whole include folder, so it gets a link to each library.
  set(links ${PROJECT_BINARY_DIR}/host-include)
  file(MAKE_DIRECTORY ${links})
  foreach(header fmt/format.h nlohmann/json.hpp toml++/toml.h)
    cmake_path(GET header PARENT_PATH library)
    string(MAKE_C_IDENTIFIER ${library}_PARENT parent)
    find_path(${parent} ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/include /usr/local/include /opt/homebrew/include)
    file(CREATE_LINK ${${parent}}/${library} ${links}/${library} SYMBOLIC)
  endforeach()
  target_include_directories(cardsmith_dependencies SYSTEM INTERFACE ${links})
  target_compile_definitions(cardsmith_dependencies INTERFACE FMT_HEADER_ONLY)
else()
  find_package(Iconv REQUIRED)
  find_package(fmt 8 REQUIRED)
  find_package(nlohmann_json 3.10 REQUIRED)
  find_path(TOMLPLUSPLUS_PARENT toml++/toml.h REQUIRED)
  target_include_directories(cardsmith_dependencies SYSTEM INTERFACE ${TOMLPLUSPLUS_PARENT})
  target_link_libraries(cardsmith_dependencies INTERFACE
    fmt::fmt-header-only nlohmann_json::nlohmann_json Iconv::Iconv)
endif()
