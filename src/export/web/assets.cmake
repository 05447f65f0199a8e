# Embeds the files of this folder, and D3, in `web_assets`.

macro(wordgraph_read variable file)
  file(READ "${file}" ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endmacro()

wordgraph_read(explorer_markup "${CMAKE_CURRENT_LIST_DIR}/explorer/page.html")
wordgraph_read(explorer_style "${CMAKE_CURRENT_LIST_DIR}/explorer/style.css")
wordgraph_read(worksheet_style "${CMAKE_CURRENT_LIST_DIR}/worksheet.css")

# One file cannot import, so the modules are joined. Their top-level names must differ.
file(GLOB modules CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/explorer/*.js")
set(explorer_script "")
foreach(module ${modules})
  wordgraph_read(text "${module}")
  string(REGEX REPLACE "\nimport [^\n]*" "" text "${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  string(APPEND explorer_script "${text}\n")
endforeach()
string(APPEND explorer_script "startExplorer();\n")

find_file(WORDGRAPH_D3 d3.min.js PATHS /usr/share/nodejs/d3/dist DOC "D3 5 or later, for the explorer")
find_file(WORDGRAPH_D3_LICENSE NAMES copyright LICENSE PATHS /usr/share/doc/node-d3 NO_DEFAULT_PATH DOC "Its licence")
set(d3_script "")
if(WORDGRAPH_D3 AND WORDGRAPH_D3_LICENSE)
  wordgraph_read(d3_licence "${WORDGRAPH_D3_LICENSE}")
  wordgraph_read(text "${WORDGRAPH_D3}")
  string(REPLACE "*/" "* /" d3_licence "${d3_licence}")
  set(d3_script "/*\n${d3_licence}*/\n${text}")
else()
  message(STATUS "D3 (node-d3) was not found, so the explorer is left out.")
endif()

set(web_assets "${CMAKE_CURRENT_BINARY_DIR}/web_assets.cpp")
configure_file("${CMAKE_CURRENT_LIST_DIR}/assets.cpp.in" "${web_assets}" @ONLY)
