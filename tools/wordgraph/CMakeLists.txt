find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(Threads REQUIRED)

# Everything but main, so that the man page's writer sees the same definitions.
file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|large_pages)\\.cpp$")
add_library(wordgraph_cli STATIC ${sources})
target_include_directories(wordgraph_cli PUBLIC .)
target_compile_definitions(wordgraph_cli PRIVATE WORDGRAPH_VERSION="${PROJECT_VERSION}")
target_link_libraries(wordgraph_cli PUBLIC wordgraph::wordgraph
                      PRIVATE Boost::program_options ICU::uc Threads::Threads)

add_executable(wordgraph_program main.cpp)
if(NOT WORDGRAPH_SANITIZE AND NOT WORDGRAPH_FUZZ)
  target_sources(wordgraph_program PRIVATE large_pages.cpp)
endif()
add_executable(wordgraph::program ALIAS wordgraph_program)
set_target_properties(wordgraph_program PROPERTIES
  OUTPUT_NAME wordgraph RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin" INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(wordgraph_program PRIVATE wordgraph_cli)
