// Space Travel's black hole, drawn on the real driver and measured against general relativity.
#include "support/stage.h"

enum { SIZE = 640 };

// Light that is aimed closer than this many Schwarzschild radii is captured (Synge, "The Escape of
// Photons from Gravitationally Intense Stars", 1966).
#define CRITICAL_IMPACT (1.5 * sqrt(3.0))

// A pixel is wholly black if the ray through its centre is captured. Counting some 200,000 of them
// errs by under a tenth of a pixel, and the table of orbits by less.
static const double TOLERANCE_PIXELS = 0.2;

// The camera is at rest, `distance` from a hole whose Schwarzschild radius is `horizon`.
typedef struct {
    double distance, horizon, focal;
} viewpoint;

// Of the ray `pixels` from the middle of the frame, in Schwarzschild radii.
static double impact_parameter(viewpoint view, double pixels) {
    double angle = atan(pixels / (0.5 * SIZE * view.focal)), range = view.distance / view.horizon;
    return range * sin(angle) / sqrt(1 - 1 / range);
}

// With no disc or jets, and a sky so bright that none of it is black, only the shadow is.
static light_image draw_bare_hole(test *t, viewpoint view) {
    const char *settings =
        arena_format(&t->memory,
                     "blackhole.disc=0 blackhole.jets=0 blackhole.stars=1000 blackhole.swoop=0 "
                     "blackhole.distance=%g blackhole.lensing=%g blackhole.focal=%g",
                     view.distance, view.horizon, view.focal);
    stage *s = stage_open(t, "space-travel", settings);
    return stage_light(t, s,
                       (demo_request){.seconds = stage_seconds(t, s, "blackhole+16b"),
                                      .width = SIZE,
                                      .height = SIZE,
                                      .quality = QUALITY_HIGH});
}

static void check_shadow(test *t, viewpoint view) {
    light_image image = draw_bare_hole(t, view);
    double area = 0, farthest = 0;
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++) {
            vec4s light = light_at(image, x, y);
            double sum = light.r + light.g + light.b;
            CHECK(isfinite(sum), "pixel %d, %d is not finite", x, y);
            if (sum > 0) continue;
            area++;
            farthest = fmax(farthest, hypot(x + 0.5 - 0.5 * SIZE, y + 0.5 - 0.5 * SIZE));
        }

    // Only a full, centred disc has all of its area within the radius that the area implies.
    double radius = sqrt(area / (double)PI);
    CHECK_NEAR(farthest, radius, TOLERANCE_PIXELS);

    double impact = impact_parameter(view, radius);
    CHECK_NEAR(impact, CRITICAL_IMPACT, impact_parameter(view, radius + TOLERANCE_PIXELS) - impact);
}

// In each view the shadow's radius is about 250 pixels, so the tolerance is about 0.1%.
TEST(the_shadow_ends_at_the_critical_impact_parameter) {
    check_shadow(t, (viewpoint){.distance = 21, .horizon = 1, .focal = 6.5});
}

// Here the curvature at the camera itself changes the shadow's size by 4%.
TEST(it_does_so_from_close_by) {
    check_shadow(t, (viewpoint){.distance = 12, .horizon = 1, .focal = 3.7});
}

TEST(the_shadow_scales_with_the_mass) {
    check_shadow(t, (viewpoint){.distance = 16, .horizon = 0.5, .focal = 10});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_shadow_ends_at_the_critical_impact_parameter),
        RUN(it_does_so_from_close_by),
        RUN(the_shadow_scales_with_the_mass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
