# shellcheck shell=bash disable=SC2154 # setup.sh sets root.

# in_browser chromium|firefox|webkit FOLDER: runs the tests of that folder.
in_browser() {
  local screen=(xvfb-run --auto-servernum '--server-args=-screen 0 1400x1100x24')
  install_packages python3-selenium poppler-utils xvfb xauth
  case $1 in
    chromium) install_packages chromium chromium-driver ;;
    webkit) install_packages webkit2gtk-driver ;;
    firefox)
      install_packages firefox-esr
      conda_environment "$root/build/geckodriver" geckodriver
      ;;
  esac
  build "$root/build/release" wordgraph_program
  PATH=$PATH:$root/build/geckodriver/bin WORDGRAPH=$root/build/release/bin/wordgraph WORDGRAPH_BROWSER=$1 \
    "${screen[@]}" /usr/bin/python3 -B -W ignore -m unittest discover --start-directory "$2"
}

# tools/test runs these in Chromium.
release_browsers() {
  in_browser firefox "$root/tests/browser"
  in_browser webkit "$root/tests/browser"
}
