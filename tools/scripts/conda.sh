# shellcheck shell=bash disable=SC2154,SC2034 # setup.sh sets root, and it and others use these arrays.
# Packages from conda-forge, and from npm, in folders of build and without root.

conda_libraries=(cmake ninja libboost-devel icu tbb-devel nlohmann_json zlib mimalloc graphviz esbuild)
conda_test_packages=(gtest python networkx)

# Prints nothing if there is none. In a shell that they have set up, these are functions that a script cannot see.
conda_program() {
  type -P micromamba "${MAMBA_EXE:-mamba}" "${CONDA_EXE:-conda}" | sed -n 1p || true
}

# Package managers keep their downloads in the home folder, which some accounts lack.
with_home() {
  if [[ -w ${HOME:-} ]]; then "$@"; else HOME=$root/build/home "$@"; fi
}

# conda_environment DIRECTORY PACKAGE...: makes it anew unless it was made of just these.
conda_environment() {
  local directory=$1 program
  shift
  [[ $(cat "$directory/.packages" 2>/dev/null) != "$*" ]] || return 0
  program=$(conda_program)
  if [[ -z $program ]]; then
    echo "This needs micromamba, mamba or conda, for: $*" >&2
    return 2
  fi
  echo "Installing from conda-forge in ${directory#"$root"/}: $*" >&2
  rm -rf "$directory"
  logged "$directory.log" with_home "$program" create -y -p "$directory" --override-channels -c conda-forge "$@" ||
    return
  echo "$*" >"$directory/.packages"
}

# python_environment DIRECTORY VERSION [PACKAGE]...: what the Python package needs, and these.
python_environment() {
  conda_environment "$1" "python=$2" pip scikit-build-core pybind11 pandas "${@:3}"
}

# fetch_from_npm DIRECTORY PACKAGE: unpacks it there, as "package".
fetch_from_npm() {
  local directory=$1 path=$PATH
  [[ ! -d $directory/package ]] || return 0
  if ! npm --version &>/dev/null; then
    conda_environment "$directory/node" nodejs || return
    path=$directory/node/bin:$PATH
  fi
  mkdir -p "$directory"
  (cd "$directory" && PATH=$path logged "$directory/npm.log" with_home npm pack "$2" && tar xzf ./*.tgz) || return
  rm -rf "$directory/node"
}

fetch_d3() {
  fetch_from_npm "$root/build/d3" d3@7.9.0
}

# use_conda DIRECTORY [COMPILER]: later builds take their tools and libraries from that environment.
use_conda() {
  # A build starts afresh when this differs.
  setup="$1 $(cksum <"$1/conda-meta/history")"
  export PATH=$1/bin:$PATH
  setup_options=(-DBUILD_TESTING=OFF "-DCMAKE_PREFIX_PATH=$1" "-DCMAKE_CXX_COMPILER=$1/bin/${2:-c++}"
    "-DWORDGRAPH_D3=$root/build/d3/package/dist/d3.min.js")
  # The environment has its own libc++, so what the system's lacks does not matter.
  [[ $(uname) != Darwin ]] || setup_options+=(-DCMAKE_CXX_FLAGS=-D_LIBCPP_DISABLE_AVAILABILITY)
}
