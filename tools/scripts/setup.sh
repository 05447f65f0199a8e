# shellcheck shell=bash
# Sourced by the scripts in tools and by .ci/run. Everything here talks on standard error and leaves standard
# input alone. It keeps to bash 3.2 and BSD's tools, which are what macOS has.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# nproc honours a container's limits; not every system has it.
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
# shellcheck source=tools/scripts/apt.sh
source "$root/tools/scripts/apt.sh"
# shellcheck source=tools/scripts/conda.sh
source "$root/tools/scripts/conda.sh"

# Where the packages came from, and what CMake needs to find them.
setup=apt
setup_options=(-DBUILD_TESTING=OFF)

# logged LOG COMMAND...: shows the command's output only if it fails.
logged() {
  local log=$1
  shift
  mkdir -p "$(dirname "$log")"
  "$@" >"$log" 2>&1 </dev/null && return
  tail -n 40 "$log" >&2
  echo "That failed; all its output is in $log." >&2
  return 2
}

# alone NAME COMMAND...: two runs, as in one pipeline, must not install or build the same thing at once.
alone() {
  mkdir -p "$root/build"
  {
    ! command -v flock >/dev/null || flock 9
    "${@:2}"
  } 9>"$root/build/.$1.lock"
}

# say_what_to_install [REMARK]
say_what_to_install() {
  echo "wordgraph needs a C++20 compiler, CMake, Boost, ICU, oneTBB, zlib and nlohmann-json:" \
    "install those, or just micromamba, with which this fetches them without root.${1:-}" >&2
  return 2
}

# prepare [DEBIAN_PACKAGE]...: gets what the program needs, and these, in the way that WORDGRAPH_SETUP names.
prepare() {
  setup=${WORDGRAPH_SETUP:-}
  if [[ -z $setup ]]; then
    if [[ ! -d $root/build/conda ]] && can_use_apt "$@" && alone setup install_build_packages "$@"; then
      setup=apt
      alone setup use_recent_compiler
      return
    fi
    setup=none
    [[ ! -d $root/build/conda && -z $(conda_program) ]] || setup=conda
  fi
  case $setup in
    apt) alone setup install_build_packages "$@" && alone setup use_recent_compiler ;;
    conda)
      alone setup conda_environment "$root/build/conda" cxx-compiler "${conda_libraries[@]}" "${conda_test_packages[@]}"
      alone setup fetch_d3 || echo "Without D3, the explorer is left out." >&2
      use_conda "$root/build/conda"
      ;;
    none) { command -v cmake && command -v "${CXX:-c++}"; } >/dev/null || say_what_to_install ;;
    *)
      echo "WORDGRAPH_SETUP is apt, conda or none, not '$setup'." >&2
      return 2
      ;;
  esac
}

configure() {
  local directory=$1
  shift
  if [[ $(cat "$directory/.setup" 2>/dev/null) != "$setup" ]]; then
    echo "Building in ${directory#"$root"/}; the first time takes a few minutes." >&2
    rm -rf "$directory"
    ! command -v ninja >/dev/null || set -- -G Ninja "$@"
    set -- "${setup_options[@]}" "$@"
  elif (($# == 0)); then
    return
  fi
  if [[ $setup != none ]]; then
    logged "$directory/last-build.log" cmake -S "$root" -B "$directory" "$@" || return
  elif ! logged "$directory/last-build.log" cmake -S "$root" -B "$directory" "$@" 2>/dev/null; then
    say_what_to_install " What CMake missed is in $directory/last-build.log."
    return
  fi
  echo "$setup" >"$directory/.setup"
}

# build DIRECTORY TARGET [CMAKE_OPTION]...: silent when there is nothing to do.
build() {
  local directory=$1 target=$2
  shift 2
  alone "${directory##*/}" configure "$directory" "$@"
  alone "${directory##*/}" logged "$directory/last-build.log" cmake --build "$directory" --target "$target" --parallel "$cores"
}

# run_tests DIRECTORY [CTEST_OPTION]...
run_tests() {
  ctest --output-on-failure --no-tests=error --parallel "$cores" --test-dir "$@"
}
