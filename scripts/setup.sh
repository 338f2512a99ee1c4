# shellcheck shell=bash
# Sourced by the other scripts: the one package list, and how to install and build.
# All of it writes to stderr and leaves stdin alone, since both may belong to a piped game.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${CONNECT4_BUILD_DIR:-$root/build}

# Debian and Ubuntu names, for each purpose given.
packages_for() {
  local purpose
  for purpose; do
    case $purpose in
      game) echo g++ make cmake pkg-config libfmt-dev libcli11-dev nlohmann-json3-dev \
        libutf8proc-dev libedit-dev libboost-dev ;;
      tests) echo libgtest-dev libgmock-dev librapidcheck-dev libvterm-dev fish zsh python3 ;;
      bench) echo libbenchmark-dev hyperfine time ;;
      picture) echo xvfb xauth xterm xdotool imagemagick fonts-dejavu-core ;;
      checks) echo clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev shellcheck git \
        dpkg-dev file man-db qemu-user mypy ;;
    esac
  done | tr '\n' ' '
}

# Installs what is missing for the purposes given. Without apt, `build` names it if it has to.
install_for() {
  local package missing=() sudo=()
  read -ra needed <<<"$(packages_for "$@")"
  command -v apt-get >/dev/null || return 0
  for package in "${needed[@]}"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0

  echo "Installing: ${missing[*]}"
  ((EUID == 0)) || sudo=(sudo)
  # One broken source fails the update, though the others may have all that is needed.
  "${sudo[@]}" apt-get update -qq || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" || {
    echo "Could not install them. As root, run: apt-get install ${missing[*]}"
    return 1
  }
} </dev/null >&2

# build TARGET [CMAKE_FLAG...]
build() {
  cmake -S "$root" -B "$build_dir" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release "${@:2}" || {
    echo "Install these (Debian's names) with your package manager: ${needed[*]}"
    return 1
  }
  cmake --build "$build_dir" --target "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
} </dev/null >&2
