# Boost for libc++. No package has Program_options built with that, so it is compiled from Debian's source,
# which toolchains.sh puts beside a copy of this file.
if(NOT TARGET Boost::headers)
  add_library(Boost::headers INTERFACE IMPORTED GLOBAL)
  target_include_directories(Boost::headers INTERFACE "${CMAKE_CURRENT_LIST_DIR}/include")
  target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE=)
  file(GLOB boost_sources "${CMAKE_CURRENT_LIST_DIR}/program_options/src/*.cpp")
  add_library(boost_program_options STATIC EXCLUDE_FROM_ALL ${boost_sources})
  add_library(Boost::program_options ALIAS boost_program_options)
  target_compile_options(boost_program_options PRIVATE -w)
  target_link_libraries(boost_program_options PUBLIC Boost::headers)
endif()
