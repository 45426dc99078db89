#include "tool/check/crew.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// Frames are dealt in pairs, so that each hand meets both steps and leaps in time.
enum { DEALT_TOGETHER = 2, MOST_IN_HAND = 4 * DEALT_TOGETHER };

typedef struct {
    sighting seen;
    bool ok;
    error fault;
} answer;

static bool put(int socket, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) done += (size_t)sent;
    }
    return true;
}

static bool get(int socket, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got = recv(socket, (char *)bytes + done, size - done, 0);
        if (got == 0 || (got < 0 && errno != EINTR)) return false;
        if (got > 0) done += (size_t)got;
    }
    return true;
}

static void serve(int socket, const production *show, int cores) {
    // Where there is no GPU, Mesa would start a thread for every core in every hand. With 0 it
    // draws on the caller's.
    arena memory = {0};
    setenv("LP_NUM_THREADS", arena_format(&memory, "%d", cores > 1 ? cores : 0), false);
    answer *reply = ARENA_NEW(&memory, answer, 1);
    studio s = {0};
    for (demo_request request; get(socket, &request, sizeof request);) {
        reply->ok = (s.demo || studio_open(&s, show, BAKE_WITH_CACHE, &reply->fault)) &&
                    sighting_take(&reply->seen, &s, request, &reply->fault);
        if (!put(socket, reply, sizeof *reply)) break;
    }
}

// An import may read its last frame, and then every hand would have to draw every frame.
static bool has_imports(const production *show) {
    for (int i = 0; i < show->scenes.count; i++)
        if (show->scenes.items[i]->graph) return true;
    return false;
}

bool crew_hire(crew *c, const production *show, error *err) {
    int cores = max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1);
    int wanted = has_imports(show) ? 1 : min_int(cores, MOST_HANDS);
    pid_t parent = getpid();
    for (*c = (crew){0}; c->hands < wanted; c->hands++) {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) break;
        pid_t id = fork();
        if (id == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            if (getppid() == parent) serve(ends[1], show, cores / wanted);
            _Exit(EXIT_SUCCESS);
        }
        close(ends[1]);
        if (id < 0) {
            close(ends[0]);
            break;
        }
        c->ids[c->hands] = id;
        c->sockets[c->hands] = ends[0];
    }
    return c->hands || FAIL(err, "cannot start a process to draw in (%s)", strerror(errno));
}

void crew_dismiss(crew *c) {
    for (int i = 0; i < c->hands; i++) {
        if (kill(c->ids[i], SIGKILL) == 0) waitpid(c->ids[i], NULL, 0);
        close(c->sockets[i]);
    }
    c->hands = 0;
}

static int socket_for(const crew *c, int index) {
    return c->sockets[index / DEALT_TOGETHER % c->hands];
}

bool crew_draw(const crew *c, request_list requests, sighting_viewer see, void *user, error *err) {
    arena scratch = {0};
    answer *reply = ARENA_NEW(&scratch, answer, 1);
    bool ok = true, wanted = true;
    // What was asked for is collected even if it is no longer wanted, to leave the sockets empty.
    for (int asked = 0, index = 0; ok && (index < asked || (wanted && index < requests.count));
         index++) {
        for (; wanted && asked < min_int(requests.count, index + MOST_IN_HAND * c->hands); asked++)
            put(socket_for(c, asked), &requests.items[asked], sizeof(demo_request));
        if (!get(socket_for(c, index), reply, sizeof *reply))
            ok = FAIL(err, "drawing crashed or ran out of memory, at %.6f s",
                      requests.items[index].seconds);
        else if (!reply->ok)
            ok = false, *err = reply->fault;
        else if (wanted)
            wanted = see(user, index, &reply->seen);
    }
    arena_free(&scratch);
    return ok;
}
