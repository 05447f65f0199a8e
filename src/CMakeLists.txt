file(READ words/builtin/english.txt WORDGRAPH_ENGLISH)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS words/builtin/english.txt)
configure_file(words/builtin/english.cpp.in english.cpp @ONLY)
set(english "${CMAKE_CURRENT_BINARY_DIR}/english.cpp")
set_source_files_properties("${english}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

set(sources)
foreach(folder support words graph ladders analysis export)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(APPEND sources ${found})
endforeach()

add_library(wordgraph STATIC ${sources} "${english}")
add_library(wordgraph::wordgraph ALIAS wordgraph)
set_target_properties(wordgraph PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
target_compile_features(wordgraph PUBLIC cxx_std_20)
# Without this, position-independent code may not inline the library's own functions.
target_compile_options(wordgraph PRIVATE -fno-semantic-interposition)
target_include_directories(wordgraph PRIVATE . PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(wordgraph PUBLIC Boost::headers
  PRIVATE ICU::uc ICU::i18n TBB::tbb ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
