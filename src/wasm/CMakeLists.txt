# The engine behind the web table. web/web.mk configures it, with the flags every library needs.
if(EMSCRIPTEN)
  add_executable(cardsmith_wasm)
  set_target_properties(cardsmith_wasm PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)
  # One file that fetches nothing, since a page opened from disk may load no other.
  target_link_options(cardsmith_wasm PRIVATE
    --no-entry -sMODULARIZE -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=worker
    -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
    -sEXPORTED_FUNCTIONS=_request_buffer,_answer_request
    -sEXPORTED_RUNTIME_METHODS=lengthBytesUTF8,stringToUTF8,UTF8ToString)
else()
  # Natively it is there to be tested and linted.
  add_library(cardsmith_wasm STATIC EXCLUDE_FROM_ALL)
endif()
cardsmith_sources(cardsmith_wasm *.cpp)
target_link_libraries(cardsmith_wasm PUBLIC cardsmith_core)
cardsmith_optimise_less(cardsmith_wasm)
