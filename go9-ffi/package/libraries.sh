#!/bin/sh
# Makes libgo9 in the folder $2 from what cargo built in the folder $1.
set -eu
built=$1 out=$2
mkdir -p "$out"
rm -f "$out"/libgo9.*

if [ "$(uname)" = Darwin ]; then
  cp "$built/libgo9_ffi.dylib" "$out/libgo9.dylib"
  cp "$built/libgo9_ffi.a" "$out/libgo9.a"
  exit
fi

cp "$built/libgo9_ffi.so" "$out/libgo9.so"

# cargo's archive exposes all of Rust's runtime, which would clash with another Rust library in the
# same program. One object with only go9's symbols left global does not.
wanted=$("${NM:-nm}" -D --defined-only "$out/libgo9.so" | awk '$3 ~ /^go9_/ { print "-u", $3 }')
# shellcheck disable=SC2086 # each word is an argument
"${LD:-ld}" -r --gc-sections --force-group-allocation $wanted -o "$out/go9.o" "$built/libgo9_ffi.a"
"${OBJCOPY:-objcopy}" --wildcard --keep-global-symbol='go9_*' --strip-debug \
  --remove-section=.llvmbc --remove-section=.llvmcmd "$out/go9.o"
"${AR:-ar}" rcs "$out/libgo9.a" "$out/go9.o"
rm "$out/go9.o"
