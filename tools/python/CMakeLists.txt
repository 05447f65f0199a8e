# For pip, a project of its own that takes in the library and the program. Otherwise a part of their build.
cmake_minimum_required(VERSION 3.22)
project(wordgraph_python LANGUAGES CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
if(PROJECT_IS_TOP_LEVEL)
  set(WORDGRAPH_BUILD_PROGRAM ON)
  add_subdirectory(../.. library EXCLUDE_FROM_ALL)
endif()
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
pybind11_add_module(_core NO_EXTRAS ${sources})
pybind11_strip(_core)
set_target_properties(_core PROPERTIES UNITY_BUILD ON INSTALL_RPATH_USE_LINK_PATH ON)
target_compile_options(_core PRIVATE -Wall -Wextra -Wshadow -Wconversion $<$<BOOL:${WORDGRAPH_WERROR}>:-Werror>)
target_link_libraries(_core PRIVATE wordgraph_commands)

set(writer "${CMAKE_CURRENT_SOURCE_DIR}/write_methods.py")
add_custom_command(OUTPUT _methods.py DEPENDS _core "${writer}"
                   COMMAND Python::Interpreter -B "${writer}" "$<TARGET_FILE_DIR:_core>" _methods.py)
add_custom_target(methods ALL DEPENDS _methods.py)

if(NOT PROJECT_IS_TOP_LEVEL)
  set(package "${wordgraph_BINARY_DIR}/python/wordgraph")
  add_custom_target(python_package ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/wordgraph" "${package}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:_core> _methods.py "${package}")
  file(WRITE "${package}.dist-info/METADATA" "Name: wordgraph\nVersion: ${wordgraph_VERSION}\n")
  add_dependencies(python_package methods)
  return()
endif()

install(TARGETS _core DESTINATION wordgraph)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/_methods.py" DESTINATION wordgraph)

add_custom_target(command ALL DEPENDS wordgraph_program)
install(TARGETS wordgraph_program DESTINATION wordgraph_command)

set(licences "${SKBUILD_METADATA_DIR}/licenses")
install(FILES ../../LICENSE ../../src/words/builtin/NOTICE DESTINATION "${licences}")
if(WORDGRAPH_BUNDLED_LICENSES)
  install(DIRECTORY "${WORDGRAPH_BUNDLED_LICENSES}/" DESTINATION "${licences}")
endif()
