#ifndef READ_FILE_H
#define READ_FILE_H

#include <stdio.h>
#include <stdlib.h>

// Gives the file's bytes for the caller to free, or NULL with errno set.
static char *read_file(const char *path, size_t *length) {
    const size_t limit = (size_t)257 << 20;  // go9 refuses more than 256 MiB by itself.
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    char *bytes = NULL;
    *length = 0;
    while (!feof(file) && *length < limit) {
        size_t room = *length + 4096 < limit - *length ? *length + 4096 : limit - *length;
        char *larger = realloc(bytes, *length + room);
        if (larger) {
            bytes = larger;
            *length += fread(bytes + *length, 1, room, file);
        }
        if (!larger || ferror(file)) {
            free(bytes);
            bytes = NULL;
            break;
        }
    }
    fclose(file);
    return bytes;
}

#endif
