find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(Threads REQUIRED)

# Everything but main, so that the man page's writer sees the same definitions.
file(GLOB sources CONFIGURE_DEPENDS *.cpp views/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|allocator)\\.cpp$")
add_library(wordgraph_cli STATIC ${sources})
wordgraph_target(wordgraph_cli)
set_target_properties(wordgraph_cli PROPERTIES UNITY_BUILD ${WORDGRAPH_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(wordgraph_cli PUBLIC .)
target_link_libraries(wordgraph_cli PUBLIC wordgraph_commands PRIVATE Boost::program_options ICU::uc Threads::Threads)

add_executable(wordgraph_program main.cpp)
wordgraph_target(wordgraph_program)
add_executable(wordgraph::program ALIAS wordgraph_program)
set_target_properties(wordgraph_program PROPERTIES
  OUTPUT_NAME wordgraph RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin" INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(wordgraph_program PRIVATE wordgraph_cli)

# The sanitizers bring their own allocators. Without mimalloc the program is only slower.
find_package(mimalloc CONFIG QUIET)
if(mimalloc_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT WORDGRAPH_SANITIZE AND NOT WORDGRAPH_SANITIZE_THREADS)
  target_sources(wordgraph_program PRIVATE allocator.cpp)
  target_link_libraries(wordgraph_program PRIVATE mimalloc)
endif()
