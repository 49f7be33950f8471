#!/bin/sh
# `install.sh install BUILD_FOLDER` or `install.sh uninstall`, from the repository's root, with
# DESTDIR, PREFIX, LIBDIR and INCLUDEDIR set by install.mk.
set -eu
umask 022

absolute() {
  # shellcheck disable=SC2088 # sh and zsh pass make's PREFIX=~/dir on unexpanded
  case $1 in
    /* | '') printf %s "$1" ;;
    '~' | '~/'*) printf %s "$HOME${1#'~'}" ;;
    *) printf %s "$PWD/$1" ;;
  esac
}
prefix=$(absolute "$PREFIX") libdir=$(absolute "$LIBDIR") includedir=$(absolute "$INCLUDEDIR")
lib=$DESTDIR$libdir include=$DESTDIR$includedir
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

if [ "$(uname)" = Darwin ]; then
  link=libgo9.dylib soname=libgo9.1.dylib system_libraries='-liconv -lm'
else
  link=libgo9.so soname=libgo9.so.1 system_libraries='-lpthread -ldl -lm'
fi

if [ "$1" = uninstall ]; then
  rm -f "$include/go9.h" "$include/go9.hpp" "$lib/$link" "$lib/$soname" "$lib/libgo9.a" \
    "$lib/pkgconfig/go9.pc" "$lib/cmake/go9/go9Config.cmake" "$lib/cmake/go9/go9ConfigVersion.cmake"
  rmdir "$lib/cmake/go9" 2>/dev/null || true
  exit
fi

# Fills in the template $1 for the folder $2, with a backslash before each character of $3.
configure() {
  quote() { printf %s "$1" | sed -e "s/[$2]/\\\\&/g" -e 's/[\\&|]/\\&/g'; }
  sed -e "s|@PREFIX@|$(quote "$prefix" "$3")|" \
    -e "s|@LIBDIR@|$(quote "$libdir" "$3")|" \
    -e "s|@INCLUDEDIR@|$(quote "$includedir" "$3")|" \
    -e "s|@VERSION@|$version|; s|@SONAME@|$soname|; s|@SYSTEM_LIBRARIES@|$system_libraries|" \
    "go9-ffi/package/$1.in" >"$2/$1"
}

mkdir -p "$include" "$lib/pkgconfig" "$lib/cmake/go9"
install -m 644 include/go9.h include/go9.hpp "$include"
install -m 644 "$2/libgo9.a" "$lib"
install -m 755 "$2/$link" "$lib/$soname"
ln -sf "$soname" "$lib/$link"
configure go9.pc "$lib/pkgconfig" " #\"'\\\\"
configure go9Config.cmake "$lib/cmake/go9" '"$\\'
configure go9ConfigVersion.cmake "$lib/cmake/go9" '"$\\'
echo "Installed go9 $version in $DESTDIR$prefix"
