# shellcheck shell=bash disable=SC2154 # tools/release sets the variables.
# The Debian package, which is built with the system's own libraries.

# consume DIRECTORY CMAKE_OPTION...: builds the manual's examples as a project of their own.
consume() {
  cmake -S tests/consumer -B "$1" -G Ninja -DWORDGRAPH_PAGE="$root/docs/library.md" "${@:2}" >/dev/null
  cmake --build "$1" --parallel "$cores" | tail -n 20
  ctest --test-dir "$1" --output-on-failure --no-tests=error
}

release_deb() {
  install_build_packages dpkg-dev file man-db zsh qemu-user lintian
  build "$root/build/release" all
  logged "$scratch/cpack.log" cpack --config build/release/CPackConfig.cmake -B "$scratch"
  local package
  package=$dist/$(basename "$scratch"/*.deb)
  mv "$scratch"/*.deb "$package"
  dpkg-deb --field "$package" Depends | grep libicu
  # Those two tags ask for the maintainer's address.
  lintian --allow-root --fail-on error,warning \
    --suppress-tags malformed-contact,bogus-mail-host-in-debian-changelog "$package"
  dpkg-deb --extract "$package" "$scratch/root"
  local usr=$scratch/root/usr
  "$usr/bin/wordgraph" ladder cold warm
  [[ $(LC_ALL=C.UTF-8 man --warnings -l "$usr/share/man/man1/wordgraph.1.gz" 2>&1 >/dev/null) == "" ]]
  zsh -n "$usr/share/zsh/vendor-completions/_wordgraph"
  # shellcheck disable=SC2016 # The inner shell expands these.
  bash -c 'source "$0"; COMP_WORDS=(wordgraph stats --moves swap,an) COMP_CWORD=3; _wordgraph
    [[ ${COMPREPLY[*]} == swap,anagram ]]' "$usr/share/bash-completion/completions/wordgraph"
  if [[ $(uname -m) == x86_64 ]]; then
    # A processor with neither AVX nor POPCNT.
    cmp <(qemu-x86_64 -cpu core2duo "$usr/bin/wordgraph" histogram --length 4) <("$usr/bin/wordgraph" histogram --length 4)
  fi
  consume "$scratch/installed" -DCMAKE_PREFIX_PATH="$usr"
}

# FetchContent takes the last commit.
release_fetch() {
  # shellcheck disable=SC2119 # The library needs no more.
  install_build_packages
  consume "$scratch/fetched" -DWORDGRAPH_GIT="file://$root" -DWORDGRAPH_TAG="$(git rev-parse HEAD)"
}
