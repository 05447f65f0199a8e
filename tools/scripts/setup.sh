# shellcheck shell=bash
# Sourced by tools/run, tools/test, tools/bench and .ci/run. Everything here talks on standard error
# and leaves standard input alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# nproc honours a container's limits; not every system has it.
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
build_packages=(g++ cmake ninja-build libboost-graph-dev libboost-program-options-dev libicu-dev
  libtbb-dev nlohmann-json3-dev zlib1g-dev libmimalloc-dev graphviz fonts-dejavu-core node-d3)
# shellcheck disable=SC2034 # Used by the scripts that source this one.
test_packages=(libgtest-dev python3 python3-networkx locales)

# install_packages NAME...: installs those that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -d $root/build ]] || echo "This is not Debian or Ubuntu. Install what they call: $*" >&2
    return 0
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi
  echo "Installing: ${missing[*]}" >&2
  {
    "${as_root[@]}" apt-get update -qq || echo "Trying with the package lists as they are."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } >&2 </dev/null
}

# install_build_packages [NAME]...: what the program needs, and these.
install_build_packages() {
  install_packages "${build_packages[@]}" "$@"
  # Newer releases ship neato and sfdp apart from graphviz.
  local plugin=libgvplugin-neato-layout8
  if ! dot -Kneato </dev/null &>/dev/null && apt-cache show "$plugin" &>/dev/null; then
    install_packages "$plugin"
  fi
}

# python_environment DIRECTORY [NAME]...: from conda-forge, what the Python package needs, and these.
python_environment() {
  local directory=$1
  shift
  [[ ! -x $directory/bin/python ]] || return 0
  echo "Installing Python and $* from conda-forge in ${directory#"$root"/}" >&2
  micromamba create -y -q -p "$directory" -c conda-forge python=3.13 pip scikit-build-core pybind11 pandas "$@" >&2 || {
    echo "micromamba could not install them." >&2
    return 2
  }
}

# build DIRECTORY TARGET [CMAKE_OPTION]...: silent when there is nothing to do.
build() {
  local directory=$1 target=$2 log
  shift 2
  mkdir -p "$directory"
  log=$directory/last-build.log
  (
    # Two runs in one pipeline must not build at once.
    ! command -v flock >/dev/null || flock 9
    if [[ ! -f $directory/build.ninja ]]; then
      echo "Building in ${directory#"$root"/}; the first time takes a minute or two." >&2
    fi
    if [[ ! -f $directory/build.ninja || $# -gt 0 ]]; then
      cmake -S "$root" -B "$directory" -G Ninja -DBUILD_TESTING=OFF "$@" >"$log" 2>&1 || exit
    fi
    cmake --build "$directory" --target "$target" --parallel "$cores" >"$log" 2>&1
  ) 9>"$directory/.lock" </dev/null || {
    tail -n 60 "$log" >&2
    echo "The build failed; all its output is in $log. It needs: ${build_packages[*]}" >&2
    return 2
  }
}
