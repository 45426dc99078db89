// A TCP connection that never blocks, and dials again whenever it is down.
#pragma once

#include "base/error.h"
#include <stddef.h>

typedef struct stream stream;

stream *stream_open(const char *address, error *err); // HOST:PORT. NULL if there is no such host.
stream *stream_over(int socket); // Takes one that is connected and non-blocking. It never dials.
void stream_close(stream *s);

// Whether it is connected. Between two connections it is false at least once.
bool stream_poll(stream *s);
void stream_hang_up(stream *s);

size_t stream_receive(stream *s, void *bytes, size_t most);  // Zero if nothing has come.
void stream_send(stream *s, const void *bytes, size_t size); // Goes out at the next flush.
void stream_flush(stream *s);
