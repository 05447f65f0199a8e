# The libraries for WebAssembly, from the folder that tools/packaging/page.sh has filled.
set(WORDGRAPH_PAGE_SOURCES "" CACHE PATH "Holds include, icu, zlib and icu.dat")
enable_language(C)
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions)

# These have only headers. A worker has one thread, so there is no oneTBB.
foreach(name Boost::headers nlohmann_json::nlohmann_json TBB::tbb)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE "${WORDGRAPH_PAGE_SOURCES}/include")
endforeach()
set(Boost_VERSION 1.74)

set(zlib adler32.c crc32.c gzclose.c gzlib.c gzread.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM zlib PREPEND "${WORDGRAPH_PAGE_SOURCES}/zlib/")
add_library(zlib STATIC ${zlib})
target_include_directories(zlib SYSTEM PUBLIC "${WORDGRAPH_PAGE_SOURCES}/zlib")
target_compile_definitions(zlib PRIVATE HAVE_UNISTD_H NO_GZCOMPRESS)
add_library(ZLIB::ZLIB ALIAS zlib)

# Of ICU's second library, only collation and regular expressions.
set(icu "${WORDGRAPH_PAGE_SOURCES}/icu/source")
set(patterns bocsu coleitr coll* regex* rematch repattrn rulebasedcollator sortkey ucln_in ucol* u*collationiterator)
list(TRANSFORM patterns REPLACE ".+" "${icu}/i18n/\\0.cpp")
file(GLOB icu_files "${icu}/common/*.cpp" ${patterns})
list(FILTER icu_files EXCLUDE REGEX "/(serv|uts46|usprep|uidna|punycode|ubidi(ln|wrt|transform)?\\.|ushape|ucurr|icuplug)[^/]*$")
add_library(icu STATIC ${icu_files} "${CMAKE_CURRENT_LIST_DIR}/icu_data.c")
target_include_directories(icu SYSTEM PUBLIC "${icu}/common" "${icu}/i18n")
target_compile_features(icu PRIVATE c_std_23 cxx_std_17)
target_compile_definitions(icu PRIVATE U_COMMON_IMPLEMENTATION U_I18N_IMPLEMENTATION U_ENABLE_DYLOAD=0
  ICU_DATA_FILE="${WORDGRAPH_PAGE_SOURCES}/icu.dat"
  PUBLIC U_STATIC_IMPLEMENTATION U_CHARSET_IS_UTF8=1 UCONFIG_NO_FILE_IO=1 UCONFIG_NO_FORMATTING=1 UCONFIG_NO_IDNA=1
         UCONFIG_NO_SERVICE=1 UCONFIG_NO_TRANSLITERATION=1)
target_compile_options(icu PRIVATE -Os -w)
target_compile_options(zlib PRIVATE -w)
add_library(ICU::uc ALIAS icu)
add_library(ICU::i18n ALIAS icu)
