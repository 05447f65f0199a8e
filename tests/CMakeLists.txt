if(WORDGRAPH_FUZZ)
  add_executable(wordgraph_fuzz fuzz/fuzz_readers.cpp)
  target_include_directories(wordgraph_fuzz PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(wordgraph_fuzz PRIVATE wordgraph::wordgraph)
  target_link_options(wordgraph_fuzz PRIVATE -fsanitize=fuzzer)
  return()
endif()

find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS
     support/*.cpp words/*.cpp graph/*.cpp ladders/*.cpp analysis/*.cpp export/*.cpp)
add_executable(wordgraph_tests ${sources})
target_include_directories(wordgraph_tests PRIVATE . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(wordgraph_tests PRIVATE wordgraph::wordgraph GTest::gtest_main ICU::uc ZLIB::ZLIB)
# The tests' own code need not be fast, and builds in half the time.
target_compile_options(wordgraph_tests PRIVATE $<$<CONFIG:Release>:-O1>)
gtest_discover_tests(wordgraph_tests DISCOVERY_MODE PRE_TEST)

# Debian's own Python is the one that sees python3-networkx.
find_program(WORDGRAPH_PYTHON python3 HINTS /usr/bin)
if(NOT WORDGRAPH_PYTHON)
  message(WARNING "No python3: the tests of the command line are left out.")
elseif(WORDGRAPH_BUILD_PROGRAM)
  file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
  foreach(script ${scripts})
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME cli.${name} COMMAND "${WORDGRAPH_PYTHON}" -B "${script}")
    set_tests_properties(cli.${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
      "WORDGRAPH=$<TARGET_FILE:wordgraph_program>;WORDGRAPH_SANITIZE=${WORDGRAPH_SANITIZE}")
  endforeach()
endif()
