# shellcheck shell=bash disable=SC2034
# What the packaging scripts share. They run from the repository's root.

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The oldest glibc that Rust supports, which is manylinux2014's.
glibc=2.17
# For these a linker needs no SDK, so they get wheels, shared libraries and the command.
linked_platforms="linux-x86_64 linux-aarch64 windows-x86_64"
static_platforms="macos-aarch64 macos-x86_64 ios-aarch64 ios-simulator-aarch64 android-aarch64 android-x86_64"

fail() { echo "error: $*" >&2; exit 1; }
is_linked() { [[ " $linked_platforms " = *" $1 "* ]]; }

rust_target() {
  [[ " $linked_platforms $static_platforms " = *" $1 "* ]] ||
    fail "$1 is no platform: choose from $linked_platforms $static_platforms"
  local cpu=${1##*-}
  case ${1%-*} in
    linux) echo "$cpu-unknown-linux-gnu" ;;
    # The usual target needs a system function that Wine 8 lacks, so it could not be tested.
    windows) echo "$cpu-win7-windows-gnu" ;;
    macos) echo "$cpu-apple-darwin" ;;
    ios) echo "$cpu-apple-ios" ;;
    ios-simulator) echo "$cpu-apple-ios-sim" ;;
    android) echo "$cpu-linux-android" ;;
  esac
}

# Puts maturin, zig and auditwheel on the PATH, from an environment that is made on first use.
use_tools() {
  local tools=${XDG_CACHE_HOME:-$HOME/.cache}/go9/dist-tools
  if [ ! -x "$tools/bin/uv" ]; then
    python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet uv
  fi
  "$tools/bin/uv" pip install --quiet --python "$tools/bin/python" --group dist
  PATH=$tools/bin:$PATH
}

# Makes cargo in this shell build for a platform, and sets `target`.
use_platform() {
  target=$(rust_target "$1")
  local linker
  linker=CARGO_TARGET_$(tr a-z- A-Z_ <<<"$target")_LINKER
  case $1 in
    linux-*)
      .ci/need "binutils-$(tr _ - <<<"${1#linux-}")-linux-gnu"
      export "$linker=$PWD/packaging/zig-linker" ZIG_TARGET=${1#linux-}-linux-gnu.$glibc
      ;;
    windows-*)
      .ci/need gcc-mingw-w64-x86-64-posix
      export "$linker=x86_64-w64-mingw32-gcc-posix"
      ;;
  esac
  # shellcheck source=.ci/toolchain
  . .ci/toolchain
  use_target "$target"
  # Or this machine's linker and zig would keep rebuilding each other's macros.
  [ "$target" != "$(rustc --print host-tuple)" ] || CARGO_TARGET_DIR+=-zig
}
