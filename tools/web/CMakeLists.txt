file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(wordgraph_engine ${sources})
wordgraph_target(wordgraph_engine)
set_target_properties(wordgraph_engine PROPERTIES OUTPUT_NAME engine UNITY_BUILD ${WORDGRAPH_UNITY})
target_link_libraries(wordgraph_engine PRIVATE wordgraph_commands ICU::uc nlohmann_json::nlohmann_json)
# Without Emscripten, the target serves only the linter.
if(EMSCRIPTEN)
  # Linking at -O2 needs a newer Binaryen than comes with this Emscripten.
  target_link_options(wordgraph_engine PRIVATE -O1 -Wl,--strip-all --no-entry
    "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/engine/imports.js" -sMODULARIZE -sEXPORT_NAME=createEngine
    -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
    -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
    -sEXPORTED_FUNCTIONS=_wordgraph_answer -sEXPORTED_RUNTIME_METHODS=FS -sINCOMING_MODULE_JS_API=instantiateWasm)
endif()
