# shellcheck shell=bash disable=SC2154 # The scripts that source this one set the variables.
# The tests on other compilers, libraries and processors, and for a user without root. All but the last need Debian.

toolchains=$root/build/toolchains

# conda-forge's newest clang and libc++.
use_libcxx() {
  local prefix=$toolchains/libcxx package
  install_build_packages googletest "${test_packages[@]}"
  conda_environment "$toolchains/clang" clangxx libcxx-devel compiler-rt llvm-tools cmake ninja icu tbb-devel \
    nlohmann_json zlib
  use_conda "$toolchains/clang" clang++
  setup_options+=("-DCMAKE_CXX_FLAGS=-stdlib=libc++")
  if [[ $(cat "$prefix/.setup" 2>/dev/null) != "$setup" ]]; then
    rm -rf "$prefix"
    package=$(dpkg-query -S /usr/include/boost/version.hpp | cut -d : -f 1)
    private_apt "$prefix/apt" "$(dpkg --print-architecture)" source --download-only "$package"
    tar -xf "$prefix"/apt/*.orig.tar.* -C "$prefix" --strip-components=2 --wildcards '*/libs/program_options/src'
    rm -r "$prefix/apt"
    mkdir "$prefix/include"
    ln -s /usr/include/boost "$prefix/include"
    cp "$root/tools/toolchains/BoostConfig.cmake" "$prefix"
    echo 'set(PACKAGE_VERSION_COMPATIBLE TRUE)' >"$prefix/BoostConfigVersion.cmake"
    logged "$prefix/gtest.log" cmake -S /usr/src/googletest -B "$prefix/gtest" -G Ninja "${setup_options[@]}" \
      -DBUILD_GMOCK=OFF -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib
    logged "$prefix/gtest.log" cmake --build "$prefix/gtest" --target install
    echo "$setup" >"$prefix/.setup"
  fi
  setup_options+=("-DBoost_DIR=$prefix" "-DGTest_DIR=$prefix/lib/cmake/GTest" -DWORDGRAPH_INSTALL=OFF
    -DCMAKE_DISABLE_FIND_PACKAGE_mimalloc=ON)
}

# use_cross DEBIAN_ARCHITECTURE TRIPLET PROCESSOR [FLAG]...: Debian's libraries for it, and qemu.
use_cross() {
  local architecture=$1 triplet=$2 processor=$3 sysroot=$toolchains/$1-root file emulator
  install_build_packages "${test_packages[@]}" "g++-$triplet" qemu-user
  if [[ ! -d $sysroot ]]; then
    private_apt "$sysroot.apt" "$architecture" install --download-only -y --no-install-recommends \
      libboost-program-options-dev libicu-dev libtbb-dev nlohmann-json3-dev zlib1g-dev libgtest-dev
    for file in "$sysroot".apt/archives/*.deb; do dpkg-deb --extract "$file" "$sysroot.apt/root"; done
    mv "$sysroot.apt/root" "$sysroot"
    rm -r "$sysroot.apt"
    find "$sysroot" -type l -lname '/*' | while read -r file; do ln -sfn "$sysroot$(readlink "$file")" "$file"; done
  fi
  emulator=$(command -v "qemu-$processor") # Some tests run without a PATH.
  setup_options+=(-DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_SYSTEM_PROCESSOR=$processor" "-DCMAKE_CXX_COMPILER=$triplet-g++"
    "-DCMAKE_SYSROOT=$sysroot" "-DCMAKE_CXX_FLAGS=${*:4}" "-DCMAKE_CROSSCOMPILING_EMULATOR=$emulator;-L;$sysroot"
    -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}"=ONLY" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER
    -DWORDGRAPH_INSTALL=OFF)
}

# Whatever is drawn by a seed, or large enough to pass 32 bits on its way.
print_answers() {
  local large=(-w /usr/share/dict/american-english-insane --moves 'substitute,insert-delete')
  "$@" puzzle --steps 3-8 --count 120 --seed 7 --format tsv
  "$@" puzzle --count 20 --moves substitute,insert-delete,swap --format tsv
  "$@" words --length 2-6 --columns word,community,closeness,betweenness,old20,clustering --sample 20 --format tsv
  "$@" network "${large[@]}" --sample 64 --seed 3 --resolution 1.5 --format tsv -q
  "$@" stats "${large[@]}" --format tsv -q
}

# test_toolchain NAME: all tests, and the answers of the native build.
test_toolchain() {
  local program=$toolchains/$1/tests/wordgraph # Only an emulated build has this one.
  build "$toolchains/$1" all -DBUILD_TESTING=ON -DWORDGRAPH_WERROR=ON
  run_tests "$toolchains/$1" >"$toolchains/$1.log" || { grep -vE 'Start +[0-9]|Passed' "$toolchains/$1.log" && false; }
  grep 'tests passed' "$toolchains/$1.log"
  [[ -f $program ]] || program=$toolchains/$1/bin/wordgraph
  print_answers "$program" 2>/dev/null | cmp - "$toolchains/answers.tsv"
}

toolchain_gcc() {
  conda_environment "$toolchains/gcc" gxx "${conda_libraries[@]}" "${conda_test_packages[@]}"
  fetch_d3
  use_conda "$toolchains/gcc"
  test_toolchain with-gcc
}

toolchain_clang() {
  use_libcxx
  test_toolchain with-clang
}

toolchain_aarch64() {
  use_cross arm64 aarch64-linux-gnu aarch64
  test_toolchain for-aarch64
}

# With SSE, which rounds as other processors do.
toolchain_32bit() {
  use_cross i386 i686-linux-gnu i386 -msse2 -mfpmath=sse
  test_toolchain for-32bit
}

# The README's two commands as the user nobody, from whom the system's toolchain is hidden. Hiding it takes root.
toolchain_unprivileged() {
  local home=$scratch/home
  git clone -q "$root" "$home/wordgraph"
  chown -R 65534 "$home"
  cd "$home/wordgraph" || return
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare --mount bash -euc '
    for path in /usr/include /usr/lib/gcc /usr/share/nodejs; do mount -t tmpfs -o ro none "$path"; done
    for path in /usr/bin/{cc,c++,gcc,g++,clang++,as,ld,make,cmake,ninja,dot,npm,chromedriver} \
      /usr/lib/*/lib{icu,boost_,tbb,mimalloc}*.so*; do
      [[ ! -f $path ]] || mount --bind /dev/null "$path"
    done
    exec setpriv --reuid=65534 --regid=65534 --clear-groups env HOME="$0" PATH="$1:/usr/bin:/bin" bash -o pipefail -euc "
      tools/run ladder cold warm
      tools/run export --length 2 -o page.html
      tools/test | tail -n 3"
  ' "$home" "$(dirname "$(conda_program)")"
}

release_toolchains() {
  local name
  install_build_packages wamerican-insane
  build "$root/build/release" wordgraph_program
  mkdir -p "$toolchains"
  print_answers "$root/build/release/bin/wordgraph" >"$toolchains/answers.tsv" 2>/dev/null
  for name in ${WORDGRAPH_TOOLCHAINS:-gcc clang aarch64 32bit unprivileged}; do
    echo "== $name, at $SECONDS s"
    ("toolchain_$name")
  done
}
