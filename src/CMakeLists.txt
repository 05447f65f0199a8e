foreach(name english counts rare sounds unfit young)
  file(READ words/builtin/${name}.txt ${name}_text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS words/builtin/${name}.txt)
endforeach()
configure_file(words/builtin/english_text.cpp.in english_text.cpp @ONLY)
set(english "${CMAKE_CURRENT_BINARY_DIR}/english_text.cpp")
include(export/web/assets.cmake)
set_source_files_properties("${english}" "${web_assets}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

# Every target of the project's own that shares the precompiled header must be compiled alike.
function(wordgraph_target target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF VISIBILITY_INLINES_HIDDEN ON)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # CMake's own switch would give programs -fPIE. The second flag lets such code inline its own functions.
  target_compile_options(${target} PRIVATE -fPIC $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
  # Fused multiplication rounds otherwise, and would give some processors other communities for a seed.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # Only the library has kernels, and full optimisation of the rest would just lengthen the first build.
  if(NOT target STREQUAL "wordgraph")
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O2>)
  endif()
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    target_compile_definitions(${target} PRIVATE _FILE_OFFSET_BITS=64)
  endif()
  target_include_directories(${target} PRIVATE "${wordgraph_SOURCE_DIR}/src")
  if(target STREQUAL "wordgraph")
    target_precompile_headers(wordgraph PRIVATE support/precompiled.hpp)
  elseif(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM wordgraph)
  endif()
endfunction()

# Most of a small file's time goes to its headers, so each folder is compiled as one.
macro(wordgraph_sources variable)
  set(${variable})
  foreach(folder ${ARGN})
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp)
    set_source_files_properties(${found} PROPERTIES UNITY_GROUP ${folder})
    list(APPEND ${variable} ${found})
  endforeach()
endmacro()

wordgraph_sources(sources support text formats words graph search ladders analysis export)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/(parallel|subprocess)\\.cpp$") # The page's engine brings its own.
endif()
add_library(wordgraph STATIC ${sources} "${english}" "${web_assets}")
add_library(wordgraph::wordgraph ALIAS wordgraph)
wordgraph_target(wordgraph)
target_include_directories(wordgraph PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Boost before 1.81 derives from std::unary_function, which libc++ has dropped.
if(Boost_VERSION VERSION_LESS 1.81)
  target_compile_definitions(wordgraph PUBLIC BOOST_NO_CXX98_FUNCTION_BASE=)
endif()
target_link_libraries(wordgraph PUBLIC Boost::headers
  PRIVATE ICU::uc ICU::i18n TBB::tbb ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# This layer is for the project's own front ends, and is never installed.
wordgraph_sources(sources commands)
add_library(wordgraph_commands STATIC EXCLUDE_FROM_ALL ${sources})
wordgraph_target(wordgraph_commands)
set_target_properties(wordgraph wordgraph_commands PROPERTIES UNITY_BUILD ${WORDGRAPH_UNITY} UNITY_BUILD_MODE GROUP)
target_include_directories(wordgraph_commands PUBLIC .)
target_compile_definitions(wordgraph_commands PUBLIC WORDGRAPH_VERSION="${PROJECT_VERSION}")
target_link_libraries(wordgraph_commands PUBLIC wordgraph)
