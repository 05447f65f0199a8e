# shellcheck shell=bash disable=SC2154 # setup.sh, which sources this, sets root.
# Packages from Debian or Ubuntu.

build_packages=(g++ cmake ninja-build libboost-graph-dev libboost-program-options-dev libicu-dev
  libtbb-dev nlohmann-json3-dev zlib1g-dev libmimalloc-dev graphviz fonts-dejavu-core node-d3 esbuild)
# shellcheck disable=SC2034 # Used by the scripts that source this one.
test_packages=(libgtest-dev python3 python3-networkx locales)

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

missing_packages() {
  local package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || printf '%s ' "$package"
  done
}

# Someone who has no right to sudo is never asked for a password.
can_be_root() {
  ((EUID == 0)) || sudo -n true 2>/dev/null ||
    { command -v sudo >/dev/null && [[ -t 2 ]] && id -Gn | grep -qwE 'sudo|admin|wheel'; }
}

# can_use_apt [NAME]...: whether the program's packages and these are at hand, or can be installed.
can_use_apt() {
  has_apt || return
  if [[ -n $(missing_packages "${build_packages[@]}" "$@") ]]; then
    can_be_root
  else
    command -v g++ >/dev/null && [[ -r /usr/include/boost/version.hpp && -r /usr/include/unicode/uchar.h ]]
  fi
}

# install_packages NAME...: installs those that are missing.
install_packages() {
  local missing as_root=(env)
  if ! has_apt; then
    echo "This needs Debian or Ubuntu, for: $*" >&2
    return 2
  fi
  missing=$(missing_packages "$@")
  [[ -n $missing ]] || return 0
  if ! can_be_root; then
    echo "As root, run: apt-get install $missing" >&2
    return 2
  fi
  ((EUID == 0)) || as_root=(sudo env)
  echo "Installing with apt: $missing" >&2
  # Lists that could not be updated may still do.
  "${as_root[@]}" apt-get update -qq >/dev/null 2>&1 </dev/null || true
  # shellcheck disable=SC2086 # The names hold no spaces.
  logged "$root/build/apt.log" "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $missing
}

# install_build_packages [NAME]...: what the program needs, and these.
install_build_packages() {
  install_packages "${build_packages[@]}" "$@" || return
  # Newer releases ship neato and sfdp apart from graphviz.
  local plugin=libgvplugin-neato-layout8
  if ! dot -Kneato </dev/null &>/dev/null && apt-cache show "$plugin" &>/dev/null; then
    install_packages "$plugin"
  fi
}

# Ubuntu 22.04's usual compiler is too old, but it has a newer one. Without any, CMake says what is needed.
use_recent_compiler() {
  [[ -z ${CXX:-} ]] && (($(g++ -dumpversion | cut -d. -f1) < 12)) || return 0
  command -v g++-12 >/dev/null || install_packages g++-12 || return 0
  setup="$setup g++-12"
  setup_options+=(-DCMAKE_CXX_COMPILER=g++-12)
}

# private_apt DIRECTORY ARCHITECTURE ARGUMENT...: apt-get in that folder, which installs nothing and needs no
# root. It knows the source packages too, and takes the system for empty.
private_apt() {
  local directory=$1 architecture=$2
  shift 2
  local options=(-qq -o "Dir::State=$directory" -o "Dir::State::status=$directory/status" -o "Dir::Cache=$directory"
    -o "Dir::Etc::SourceList=$directory/sources.list" -o "Dir::Etc::SourceParts=$directory/none"
    -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$directory/lists/partial" "$directory/archives/partial" "$directory/none"
  : >"$directory/status"
  # shellcheck disable=SC2016 # apt fills these in.
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' 'Created-By: Packages' |
    grep "/debian/ $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)\$" | sort -u |
    awk '{ print "deb", $0, "main"; print "deb-src", $0, "main" }' >"$directory/sources.list"
  logged "$directory/update.log" apt-get "${options[@]}" update &&
    (cd "$directory" && logged "$directory/apt.log" apt-get "${options[@]}" "$@")
}
