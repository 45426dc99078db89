// Draws productions and single shaders on the real driver. With no OpenGL the test fails.
#pragma once

#include "check.h"
#include "load/project.h"
#include "tool/studio.h"

typedef struct {
    project *project;
    studio studio;
} stage;

// Linear light, four floats to a pixel, bottom row first.
typedef struct {
    int width, height;
    const vec4s *pixels;
} light_image;

// `overrides` is as many `scene.key=value` as wanted, with spaces between. Closed with the test.
// There is one OpenGL context at a time, so close a stage before opening the next.
stage *stage_open(test *t, const char *name, const char *overrides);
stage *stage_open_native(test *t, const char *folder); // Its C is compiled.
void stage_close(stage *s);

// Defines a test whose body runs for each bundled production, and gets its name as `bundled`.
#define TEST_EACH_PRODUCTION(name)                                                                 \
    static void name##_in(test *t, const char *bundled);                                           \
    TEST(name) { each_production(t, name##_in); }                                                  \
    static void name##_in(test *t, const char *bundled)

// The environment variable ONLY narrows them to one.
void each_production(test *t, void (*run)(test *, const char *));

double stage_seconds(test *t, const stage *s, const char *instant); // Such as "nebula+8b".

picture stage_capture(test *t, stage *s, demo_request request);
light_image stage_light(test *t, stage *s, demo_request request); // Before the post chain.

bool stage_is_finite(test *t, stage *s, demo_request request); // No NaN or infinity in any light.
void stage_check_finite(test *t, stage *s, demo_request request);

// Runs `source`, a one-shader scene that returns a vec4, into a target of 32-bit floats.
light_image stage_shade(test *t, const char *source, int width, int height);

static inline vec4s light_at(light_image image, int x, int y) {
    return image.pixels[y * image.width + x];
}

static inline demo_request frame_at(double seconds, int width, int height) {
    return (demo_request){
        .seconds = seconds, .width = width, .height = height, .quality = QUALITY_HIGH};
}
