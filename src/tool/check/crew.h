// Processes that draw the check's frames side by side. A small frame is mostly work that a driver
// does on one thread, so whole frames share out better than the parts of one. They are not threads
// because a production's own C may keep static variables: that is one of the faults to be found.
#pragma once

#include "tool/check/sighting.h"
#include <sys/types.h>

enum { MOST_HANDS = 4 }; // Each holds a copy of every bake.

typedef struct {
    pid_t ids[MOST_HANDS];
    int sockets[MOST_HANDS];
    int hands;
} crew;

typedef LIST(demo_request) request_list;

// Call it before OpenGL is opened, which does not survive a fork. They idle until they are asked.
bool crew_hire(crew *c, const production *show, error *err);
void crew_dismiss(crew *c);

// Has all of these drawn, and shows them to `see` in order until it returns false.
typedef bool (*sighting_viewer)(void *user, int index, const sighting *seen);
bool crew_draw(const crew *c, request_list requests, sighting_viewer see, void *user, error *err);
