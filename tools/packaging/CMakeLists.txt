# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/wordgraph")
install(TARGETS wordgraph EXPORT wordgraph-targets)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/wordgraph" TYPE INCLUDE)
install(EXPORT wordgraph-targets NAMESPACE wordgraph:: DESTINATION "${package_dir}")
configure_package_config_file(wordgraph-config.cmake.in wordgraph-config.cmake
                              INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(wordgraph-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/wordgraph-config.cmake"
              "${CMAKE_CURRENT_BINARY_DIR}/wordgraph-config-version.cmake" DESTINATION "${package_dir}")

set(doc_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/wordgraph")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" own_licence)
file(READ "${PROJECT_SOURCE_DIR}/src/words/builtin/NOTICE" list_notice)
set(copyright "${own_licence}\n\n${list_notice}")
if(d3_licence)
  string(APPEND copyright "\n\nThe explorer's pages hold D3, by Mike Bostock. Its notice:\n\n${d3_licence}")
endif()
set(json_licence_file /usr/share/doc/nlohmann-json3-dev/copyright)
if(nlohmann_json_DIR MATCHES "^/usr/" AND EXISTS "${json_licence_file}")
  file(READ "${json_licence_file}" json_licence)
  string(APPEND copyright "\n\nJSON is read by nlohmann-json, which is compiled in. Its notice:\n\n${json_licence}")
endif()
file(CONFIGURE OUTPUT copyright CONTENT "@copyright@" @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${PROJECT_SOURCE_DIR}/README.md"
              "${PROJECT_SOURCE_DIR}/src/words/builtin/NOTICE" DESTINATION "${doc_dir}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${doc_dir}")

if(NOT WORDGRAPH_BUILD_PROGRAM)
  return()
endif()

install(TARGETS wordgraph_program)

add_executable(wordgraph_write_manual write_manual.cpp)
wordgraph_target(wordgraph_write_manual)
target_link_libraries(wordgraph_write_manual PRIVATE wordgraph_cli)
add_custom_command(OUTPUT wordgraph.1 wordgraph.bash _wordgraph
                   COMMAND wordgraph_write_manual "${CMAKE_CURRENT_BINARY_DIR}"
                   DEPENDS wordgraph_write_manual)
add_custom_target(wordgraph_manual ALL DEPENDS wordgraph.1 wordgraph.bash _wordgraph)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/wordgraph.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/wordgraph.bash"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME wordgraph)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/_wordgraph"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The wordgraph authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "A command-line toolkit and a C++20 library for the graphs whose edges\njoin words that differ in one letter.")
  set(CPACK_DEBIAN_PACKAGE_SECTION text)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "graphviz, libgvplugin-neato-layout8")
  # Only programs that link the library need the development packages.
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "wordlist, libboost-dev, libicu-dev, libtbb-dev, zlib1g-dev")
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian_policy.cmake")
  include(CPack)
endif()
