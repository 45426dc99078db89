#include "tool/editor/stream.h"

#include "platform/platform.h"
#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#define REDIAL_SECONDS 0.2
#define PATIENCE_SECONDS 3.0

enum { MOST_UNSENT_BYTES = 1 << 22 };

struct stream {
    arena memory;
    struct addrinfo *addresses, *next;
    int socket; // Below zero when it is down.
    bool connected;
    double dialled_at;
    LIST(char) unsent;
};

stream *stream_over(int socket) {
    arena memory = {0};
    stream *s = ARENA_NEW(&memory, stream, 1);
    *s = (stream){memory, .socket = socket, .connected = socket >= 0, .dialled_at = -INFINITY};
    return s;
}

stream *stream_open(const char *address, error *err) {
    stream *s = stream_over(-1);
    const char *port = strrchr(address, ':') + 1;
    size_t brackets = *address == '[' && port[-2] == ']'; // [::1]:1338
    const char *host =
        arena_string(&s->memory, address + brackets, (size_t)(port - 1 - address) - 2 * brackets);
    int fault =
        getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &s->addresses);
    if (!fault) return s;
    error_write(err, (place){0}, "cannot find %s (%s); check the name", host, gai_strerror(fault));
    arena_free(&s->memory);
    return NULL;
}

void stream_hang_up(stream *s) {
    if (s->socket >= 0) close(s->socket);
    s->socket = -1;
    s->connected = false;
    s->unsent.count = 0;
}

void stream_close(stream *s) {
    stream_hang_up(s);
    if (s->addresses) freeaddrinfo(s->addresses);
    arena_free(&s->memory);
}

static void dial(stream *s) {
    const struct addrinfo *to = s->next ? s->next : s->addresses;
    s->next = to->ai_next;
    s->dialled_at = platform_seconds();
    s->socket = socket(to->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (s->socket < 0) return;
    setsockopt(s->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(s->socket, to->ai_addr, to->ai_addrlen) != 0 && errno != EINPROGRESS)
        stream_hang_up(s);
}

bool stream_poll(stream *s) {
    double waited = platform_seconds() - s->dialled_at;
    if (s->socket < 0) {
        if (s->addresses && waited > REDIAL_SECONDS) dial(s);
    } else if (!s->connected) {
        struct pollfd answer = {s->socket, POLLOUT, 0};
        s->connected = poll(&answer, 1, 0) > 0 && answer.revents == POLLOUT;
        if (!s->connected && (answer.revents || waited > PATIENCE_SECONDS)) stream_hang_up(s);
    }
    return s->connected;
}

static size_t transferred(stream *s, ssize_t count) {
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) stream_hang_up(s);
    return count > 0 ? (size_t)count : 0;
}

size_t stream_receive(stream *s, void *bytes, size_t most) {
    return s->connected ? transferred(s, recv(s->socket, bytes, most, 0)) : 0;
}

void stream_send(stream *s, const void *bytes, size_t size) {
    if (s->unsent.count > MOST_UNSENT_BYTES)
        stream_hang_up(s); // The other end has stopped reading.
    for (size_t i = 0; i < size && s->connected; i++)
        *LIST_PUSH(&s->memory, s->unsent) = ((const char *)bytes)[i];
}

void stream_flush(stream *s) {
    if (!s->unsent.count) return;
    size_t sent =
        transferred(s, send(s->socket, s->unsent.items, (size_t)s->unsent.count, MSG_NOSIGNAL));
    s->unsent.count -= (int)sent;
    memmove(s->unsent.items, s->unsent.items + sent, (size_t)s->unsent.count);
}
