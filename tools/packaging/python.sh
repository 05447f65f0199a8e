# shellcheck shell=bash disable=SC2154 # tools/release sets the variables.
# The sdist, and the manylinux wheels that are built from the same files.

sdist_tree=$portable/source

# An sdist has pyproject.toml at its top, where the repository has no room for it.
gather_sources() {
  rm -rf "$sdist_tree"
  mkdir -p "$sdist_tree"
  git ls-files -z CMakeLists.txt LICENSE README.md docs include src tools/wordgraph tools/python |
    tar --null -T - -cf - | tar -xf - -C "$sdist_tree"
  sed -e '/^#/d' -e 's,"\./,"tools/python/,g' -e 's,"\.\./\.\./,",' -e 's/^dynamic/readme = "README.md"\
&/' tools/python/pyproject.toml >"$sdist_tree/pyproject.toml"
  rm "$sdist_tree/tools/python/pyproject.toml"
}

# python_for VERSION: prints its path.
python_for() {
  python_environment "$portable/python$1" "$1" networkx python-igraph matplotlib-base
  echo "$portable/python$1/bin/python"
}

use_packaging_tools() {
  python_environment "$portable/tools" 3.13 auditwheel patchelf python-build mypy pandas-stubs
}

# test_package PYTHON PIP_ARGUMENT...: installs it in a new environment, which it leaves in $scratch/venv.
test_package() {
  rm -rf "$scratch/venv"
  "$1" -m venv --system-site-packages "$scratch/venv"
  logged "$scratch/pip.log" "$scratch/venv/bin/python" -m pip install --no-index "${@:2}"
  (cd "$scratch" &&
    WORDGRAPH=$scratch/venv/bin/wordgraph venv/bin/python -B -m unittest discover -s "$root/tests/python")
}

release_wheel() {
  local number python option settings wheel
  install_build_packages "${test_packages[@]}"
  use_packaging_tools
  use_portable_toolchain
  gather_sources
  # One build folder serves every Python, so that only the binding is compiled again.
  settings=("-Cbuild-dir=$portable/wheel" "-Ccmake.define.WORDGRAPH_BUNDLED_LICENSES=$portable/licenses"
    -Ccmake.define.WORDGRAPH_WERROR=ON)
  for option in "${setup_options[@]}"; do settings+=("-Ccmake.define.${option#-D}"); done
  for number in ${WORDGRAPH_PYTHONS:-3.10 3.11 3.12 3.13 3.14}; do
    python=$(python_for "$number")
    copy_licenses "$portable/python$number" pybind11
    rm -rf "$scratch/plain" "$scratch/repaired"
    logged "$portable/wheel.log" "$python" -m pip wheel --no-build-isolation --no-deps "${settings[@]}" \
      "-Ccmake.define.pybind11_DIR=$("$python" -m pybind11 --cmakedir)" --wheel-dir "$scratch/plain" "$sdist_tree"
    logged "$portable/repair.log" "$portable/tools/bin/auditwheel" repair --only-plat \
      --plat "manylinux_2_28_$machine" --wheel-dir "$scratch/repaired" "$scratch"/plain/*.whl
    wheel=$dist/$(basename "$scratch"/repaired/*.whl)
    mv "$scratch"/repaired/*.whl "$wheel"
    test_package "$python" "$wheel"
    test_on_old_linux "$scratch"/venv/lib/python"$number"/site-packages/wordgraph_command/wordgraph
    PYTHONPATH=$scratch/venv/lib/python$number/site-packages on_old_linux "$python" -B -c \
      'import wordgraph; assert wordgraph.Graph(length=4).ladder("cold", "warm")["steps"] == 4'
  done
  test_program "$scratch/venv/bin/wordgraph"
  check_types "$scratch/venv/lib/python$number/site-packages"
}

# check_types FOLDER: of the installed package, since the build writes its methods.
check_types() {
  mkdir "$scratch/typed"
  cp -R "$1"/wordgraph{,_command} "$root"/tools/python/{.,examples}/*.py "$scratch/typed"
  (cd "$scratch/typed" && "$portable/tools/bin/mypy" --strict --ignore-missing-imports .)
}

release_sdist() {
  install_build_packages "${test_packages[@]}"
  use_packaging_tools
  gather_sources
  logged "$portable/sdist.log" "$portable/tools/bin/python" -m build --sdist --no-isolation --outdir "$scratch" \
    "$sdist_tree"
  mv "$scratch/wordgraph-$version.tar.gz" "$dist"
  test_package "$(python_for 3.13)" --no-build-isolation --no-cache-dir "$dist/wordgraph-$version.tar.gz"
}
