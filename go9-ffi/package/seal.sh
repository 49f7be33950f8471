#!/bin/sh
# `seal.sh CARGO_ARCHIVE OUTPUT` makes an ELF static library in which only go9's symbols are global.
# cargo's own exposes Rust's runtime, which would clash with another Rust library in one program.
set -eu
built=$1 out=$2

wanted=$(sh "$(dirname "$0")/functions.sh" | sed 's/^/-u /')
object=$(dirname "$out")/go9.o
# shellcheck disable=SC2086 # each word is an argument
"${LD:-ld}" -r --gc-sections --force-group-allocation $wanted -o "$object" "$built"
"${OBJCOPY:-objcopy}" --wildcard --keep-global-symbol='go9_*' --strip-debug \
  --remove-section=.llvmbc --remove-section=.llvmcmd "$object"
rm -f "$out"
"${AR:-ar}" rcs "$out" "$object"
rm "$object"
