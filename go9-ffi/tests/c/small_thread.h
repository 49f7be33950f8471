// Threads with the small stack that the header promises is enough.
#ifndef SMALL_THREAD_H
#define SMALL_THREAD_H

#include <pthread.h>

#include "check.h"

static inline pthread_t start(void *(*work)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0);
    CHECK(pthread_attr_setstacksize(&attributes, 256 << 10) == 0);
    CHECK(pthread_create(&thread, &attributes, work, argument) == 0);
    pthread_attr_destroy(&attributes);
    return thread;
}

#endif
