# shellcheck shell=bash disable=SC2154,SC2034 # It shares its variables with setup.sh.
# wordgraph.html: the library as WebAssembly, in one file with its page. It needs Debian, for the source of ICU.

page=$root/build/page

# Of 31 MB, what the library asks for: names and breaks of characters, the alphabets' orders, encodings, and the
# other names of languages.
cut_icu_data() {
  local whole=("$1"/icu/source/data/in/icudt*l.dat) cut
  cut=$1/${whole[0]##*/} # The tool takes the names inside from that of the file.
  /usr/sbin/icupkg --list "${whole[0]}" | grep -E '\.(cnv|icu|nrm)$|^(metadata\.res|coll/|brkitr/(root|res_index|char\.brk))' |
    grep -vE '^coll/(zh|ja|ko|yue)|^(euc-tw|icu-internal|ebcdic|uts46|ibm-(93[03579]|964|13(64|71|88|90|99)|16684)_)' \
      >"$1/kept.lst"
  /usr/sbin/icupkg --list "${whole[0]}" | grep -vxFf "$1/kept.lst" >"$1/dropped.lst"
  /usr/sbin/icupkg --ignore-deps --remove "$1/dropped.lst" "${whole[0]}" "$cut" 2>/dev/null
  mv "$cut" "$1/icu.dat"
}

fetch_page_sources() {
  local sources=$page/sources
  [[ ! $sources/icu.dat -nt $root/tools/packaging/page.sh ]] || return 0
  rm -rf "$sources" "$page/engine"
  mkdir -p "$sources"/{include,zlib}
  private_apt "$sources/apt" "$(dpkg --print-architecture)" source --download-only icu zlib
  tar -xf "$sources"/apt/icu_*.orig.tar.gz -C "$sources"
  tar -xf "$sources"/apt/zlib_*.orig.tar.* -C "$sources/zlib" --strip-components=1
  rm -r "$sources/apt"
  ln -s /usr/include/{boost,nlohmann} "$sources/include"
  fetch_from_npm "$sources/viz" @viz-js/viz@3.31.0
  cut_icu_data "$sources"
}

use_emscripten() {
  install_build_packages icu-devtools python3
  conda_environment "$page/emscripten" emscripten=4.0.9 esbuild
  export PATH=$page/emscripten/bin:$PATH CONDA_PREFIX=$page/emscripten
  fetch_page_sources
  setup="emscripten $(cksum <"$page/emscripten/conda-meta/history")"
  setup_options=(--toolchain "$page"/emscripten/lib/emscripten-*/cmake/Modules/Platform/Emscripten.cmake
    "-DWORDGRAPH_PAGE_SOURCES=$page/sources" -DWORDGRAPH_BUILD_ENGINE=ON -DWORDGRAPH_WERROR=ON
    -D{BUILD_TESTING,WORDGRAPH_BUILD_PROGRAM,WORDGRAPH_INSTALL}"=OFF")
}

# make_page FILE
make_page() (
  use_emscripten
  build "$page/engine" wordgraph_engine
  /usr/bin/python3 -B "$root/tools/web/assemble.py" "$page" "$1"
)

release_page() {
  make_page "$dist/wordgraph.html"
  local browser
  for browser in chromium firefox webkit; do WORDGRAPH_PAGE=$dist/wordgraph.html in_browser $browser "$root/tests/page"; done
}
