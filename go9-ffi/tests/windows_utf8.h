// go9 takes paths as UTF-8, and Windows' own fopen and remove do not. The tests get ones that do.
#define _POSIX_C_SOURCE 200809L
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

static inline const wchar_t *widened(const char *text, wchar_t *room) {
    MultiByteToWideChar(CP_UTF8, 0, text, -1, room, MAX_PATH);
    return room;
}

#define WIDE(text) widened(text, (wchar_t[MAX_PATH]){0})
#define fopen(path, mode) _wfopen(WIDE(path), WIDE(mode))
#define remove(path) _wremove(WIDE(path))
