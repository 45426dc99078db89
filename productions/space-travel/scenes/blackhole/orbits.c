// A ray stays in one plane through the hole, and its impact parameter b alone decides its shape
// there. With u = 1 / r in Schwarzschild radii, the pull a = -1.5 h^2 x / r^5 becomes Binet's
// equation, u'' = 1.5 u^2 - u, in the angle swept. So one table serves every pixel of every frame.
#include "orbits.h"

// These three space the columns, as in orbit_column of orbits.glsl. They crowd round the impact
// parameter at which light winds many times; whether a ray escapes is left to the integration.
enum { COLUMNS = 1024 };
static const double CROWDED_IMPACT = 2.598076, FINEST_GAP = 1e-4;

typedef struct {
    double u, slope;
} photon;

static double column_impact(int column) {
    double side = 2.0 * column / (COLUMNS - 1) - 1;
    double gap = fmin(FINEST_GAP * expm1(fabs(side) * log1p(1 / FINEST_GAP)), 0.9999);
    return side < 0 ? CROWDED_IMPACT * (1 - gap) : CROWDED_IMPACT / (1 - gap);
}

static double pull(double u) { return 1.5 * u * u - u; }

// One step of the fourth-order Runge-Kutta-Nystrom method.
static photon advance(photon p, double angle) {
    double start = pull(p.u);
    double middle = pull(p.u + angle * (p.slope / 2 + angle * start / 8));
    double end = pull(p.u + angle * (p.slope + angle * middle / 2));
    return (photon){p.u + angle * (p.slope + angle * (start + 2 * middle) / 6),
                    p.slope + angle * (start + 4 * middle + end) / 6};
}

// The angle swept from infinity until the ray is back there (x), and 1 if it ever is (y).
static vec2s orbit_end(double impact) {
    double step = 0.01 * fmin(impact, 1), swept = 0;
    photon p = {0, 1 / impact};
    for (; p.u >= 0 && p.u < 1; swept += step) p = advance(p, step);
    bool escapes = p.u < 0;
    return VEC2((float)(swept - (escapes ? p.u : p.u - 1) / p.slope), escapes ? 1.0f : 0.0f);
}

static void provide_table(const scene_frame *f, const char *name, const vec4s *texels, int rows) {
    gfx_texture_desc table = {name, COLUMNS, rows, .format = GFX_RGBA32F, .pixels = texels};
    scene_provide(f, gfx_sampler(name, gfx_texture_create(f->gfx, &table)));
}

// Each texel also holds its neighbours' values, so that one fetch is enough to interpolate.
void orbits_bake(const scene_frame *f, int steps) {
    vec4s *ends = ARENA_NEW(f->scratch, vec4s, COLUMNS);
    vec4s *paths = ARENA_NEW(f->scratch, vec4s, COLUMNS * steps);
    for (int column = 0; column < COLUMNS; column++) {
        double impact = column_impact(column);
        vec2s end = orbit_end(impact);
        ends[column].x = end.x, ends[column].z = end.y;
        if (column > 0) ends[column - 1].y = end.x, ends[column - 1].w = end.y;

        photon p = {0, 1 / impact};
        for (int row = 0; row < steps; row++) {
            // Scaled by 1 + b, neighbouring columns are nearly equal, and interpolate well.
            vec4s *texel = &paths[row * COLUMNS + column];
            texel->x = (float)(p.u * (1 + impact));
            p = advance(p, (double)end.x / steps);
            texel->z = (float)(p.u * (1 + impact));
            if (column > 0) texel[-1].y = texel->x, texel[-1].w = texel->z;
        }
    }
    provide_table(f, "orbit_ends", ends, 1);
    provide_table(f, "orbit_paths", paths, steps);
}
