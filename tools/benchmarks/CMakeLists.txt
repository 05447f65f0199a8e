find_package(benchmark CONFIG REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_executable(peer_hash_set peer_hash_set.cpp)
add_executable(peer_pattern_map peer_pattern_map.cpp)
target_compile_features(peer_hash_set PRIVATE cxx_std_20)
target_compile_features(peer_pattern_map PRIVATE cxx_std_20)
target_link_libraries(peer_pattern_map PRIVATE Boost::headers)

add_executable(wordgraph_stages stages.cpp)
target_link_libraries(wordgraph_stages PRIVATE wordgraph::wordgraph benchmark::benchmark)

add_executable(wordgraph_queries queries.cpp)
target_link_libraries(wordgraph_queries PRIVATE wordgraph::wordgraph benchmark::benchmark)

add_custom_target(wordgraph_benchmarks)
add_dependencies(wordgraph_benchmarks peer_hash_set peer_pattern_map wordgraph_stages wordgraph_queries
                 wordgraph_program)
