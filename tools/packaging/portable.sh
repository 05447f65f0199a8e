# shellcheck shell=bash disable=SC2154 # tools/release sets the variables.
# Builds for any Linux with glibc 2.28, and the archive of the program.

portable=$root/build/portable
machine=$(uname -m)
sysroot_package=sysroot_linux-${machine/x86_64/64}=2.28

# The newest C++ library is linked statically, but the bundled libraries use the system's. These are the last of
# conda-forge's builds for which that of GCC 8, as old as that glibc, is enough.
use_portable_toolchain() {
  conda_environment "$portable/toolchain" gxx=15 "$sysroot_package" cmake ninja patchelf \
    boost-cpp=1.78 icu=70.1 tbb-devel=2021.7 nlohmann_json zlib mimalloc esbuild
  fetch_d3
  use_conda "$portable/toolchain"
  mkdir -p "$portable/static"
  ln -sf "$(c++ -print-file-name=libstdc++.a)" "$portable/static/"
  setup_options+=("-DCMAKE_EXE_LINKER_FLAGS=-L$portable/static -Wl,--exclude-libs,ALL -s"
    "-DCMAKE_MODULE_LINKER_FLAGS=-L$portable/static -Wl,--exclude-libs,ALL")
  rm -rf "$portable/licenses"
  copy_licenses "$portable/toolchain" boost-cpp icu tbb nlohmann_json mimalloc
  mkdir "$portable/licenses/d3" "$portable/licenses/libstdc++"
  cp "$root/build/d3/package/LICENSE" "$portable/licenses/d3"
  cp "$portable"/toolchain/share/licenses/libstdc++/* "$portable/licenses/libstdc++"
}

# copy_licenses ENVIRONMENT PACKAGE...: conda keeps them with its download, and not in the environment.
copy_licenses() {
  local package download
  mkdir -p "$portable/licenses"
  for package in "${@:2}"; do
    download=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$1/conda-meta/$package"-[0-9]*.json)
    rm -rf "$portable/licenses/$package"
    cp -R "$download/info/licenses" "$portable/licenses/$package"
  done
}

# on_old_linux PROGRAM ARGUMENT...: runs it on glibc 2.28 and the C++ library of GCC 8, and on no other.
on_old_linux() {
  local old=$portable/old-linux
  conda_environment "$old" "$sysroot_package" libstdcxx-ng=8 libgcc-ng=8 zlib=1.2.11
  local system=("$old"/*-conda-linux-gnu/sysroot/lib64)
  "${system[0]}/ld-2.28.so" --inhibit-cache --library-path "${system[0]}:$old/lib" "$@"
}

# test_on_old_linux PROGRAM: threads, ICU's data, and an error that comes out of Boost.
test_on_old_linux() {
  local loaded
  loaded=$(on_old_linux --list "$1" | grep -F '=> /' | grep -vF -e "$scratch" -e "$portable/old-linux" || true)
  [[ -z $loaded ]] || { echo "$1 needs more than it brings: $loaded" >&2 && return 1; }
  on_old_linux "$1" stats --language tr --ignore-accents | grep 'components$'
  { on_old_linux "$1" stats --lenght 4 2>&1 || true; } | grep 'did you mean'
}

# test_program PROGRAM: the tests of the command line.
test_program() {
  (cd "$scratch" && WORDGRAPH=$1 /usr/bin/python3 -B -W ignore -m unittest discover -s "$root/tests/cli")
}

release_program() {
  install_build_packages "${test_packages[@]}"
  use_portable_toolchain
  build "$portable/program" all -DCMAKE_INSTALL_LIBDIR=lib
  local name=wordgraph-$version-linux-$machine library
  local tree=$scratch/made/$name
  cmake --install "$portable/program" --prefix "$tree" >/dev/null
  rm -r "${tree:?}/include" "${tree:?}/lib" # The C++ library is of use only with the toolchain that built it.
  mkdir "$tree/lib"
  for library in $(ldd "$tree/bin/wordgraph" | awk '$1 ~ /^lib(icu|tbb|boost|mimalloc)/ { print $3 }'); do
    cp -L "$library" "$tree/lib"
  done
  # shellcheck disable=SC2016 # The loader fills it in.
  patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$tree/bin/wordgraph" "$tree"/lib/*
  cp -R "$portable/licenses" "$tree/share/doc/wordgraph"
  tar -czf "$dist/$name.tar.gz" --owner=0 --group=0 -C "$scratch/made" "$name"
  rm -r "$scratch/made"

  tar -xzf "$dist/$name.tar.gz" -C "$scratch"
  test_on_old_linux "$scratch/$name/bin/wordgraph"
  test_program "$scratch/$name/bin/wordgraph"
}
