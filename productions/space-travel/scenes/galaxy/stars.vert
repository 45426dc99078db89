// The stars that are drawn one by one, on their orbits. A star's rank says how bright it is: rank 1
// is every second star of every second orbit, rank 2 every fourth, and so on. The top rank is drawn
// everywhere. Each lower one is seen half as far, and so only in a window in front of the camera.
#include "cloud_cover.glsl"
#include "common/spiral_map.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"
#include "music.glsl"
#include "orbit.glsl"

uniform float brightness = 1.0; // [0, 4] Of the stars that can be told apart

uniform float dust;
uniform int rank;
uniform bool top_rank;
uniform int row_step; // If even, it leaves out the fainter half: the odd stars of each orbit.
uniform vec2 shown; // How far the brighter and the fainter half have faded in.
uniform float sight; // How far this rank is seen.
uniform vec2 window; // How many of its orbits are drawn, and how many stars along each.

flat out vec3 light;
flat out float heart; // The share of the point that is the star itself. The rest is its halo.

// Finds this vertex's star. Returns 1 well inside the window, 0 at its edge or if there is none.
float find_star(out int id) {
    int stride = 1 << rank, slots = (stars_per_orbit() + stride - 1) / stride;
    ivec2 cell = ivec2(gl_VertexID % int(window.x), gl_VertexID / int(window.x) * row_step);
    float inside = 1.0;
    if (!top_rank) {
        float first = orbit_at(length(camera_eye.xz)) / float(stride) - 0.94 * window.x;
        first = clamp(first, -0.3 * window.x, float(ORBITS / stride) - 0.7 * window.x);
        cell.x += int(ceil(first));
        float turns = atan(camera_eye.z, camera_eye.x) / TAU;
        turns = fract(turns - orbit_turns(max(cell.x, 0) * stride, travel));
        float start = turns * float(stars_per_orbit()) / float(stride) - 0.5 * window.y;
        cell.y += row_step * int(ceil(start / float(row_step)));

        vec2 place = (vec2(cell) - vec2(first, start)) / window;
        inside = ease(0.0, 0.3, place.x) * ease(1.0, 0.95, place.x) *
                 ease(0.5, 0.3, abs(place.y - 0.5));
        cell.y = (cell.y + slots) % slots;
        if (((cell.x | cell.y) & 1) == 0 || cell.x < 0) inside = 0.0; // It has a higher rank.
    }
    id = max(cell.x, 0) * stride + ORBITS * cell.y * stride;
    return cell.x * stride < ORBITS && id < spiral_stars ? inside : 0.0;
}

struct Orbiter {
    vec3 place, dice;
    float odd;   // 1 in the fainter half of its rank.
    float range; // From the eye.
    vec4 disc;   // The map, where it stands.
    float young; // Bright stars are short-lived, so they shine only while they cross an arm.
};

Orbiter star_numbered(int id) {
    vec3 place = star_position(id, travel);
    vec4 disc = spiral_disc(place.xz, 0.01);
    float young = saturate(6.0 * (young_light(disc) + hydrogen_light(disc)));
    return Orbiter(place, hash_unit3(uint(id), 3u), float((id / ORBITS >> rank) & 1),
                distance(place, camera_eye), disc, young);
}

// A few are far brighter than the rest, and each rank is about twice as bright as the last.
float luminosity(Orbiter star) {
    float radius = length(star.place.xz), faintness = 0.5 * (star.dice.x + star.odd);
    float power = (0.6 * ease(1.3, 0.7, radius) + star.young) * pow(1.9, float(rank)) /
                  pow(faintness + 0.002, 0.95);
    power *= (1.0 + 2.0 * swell_at(radius)) * mix(shown.x, shown.y, star.odd);
    // From afar the giants are kept bright enough to sparkle.
    float sparkle = 7.0 * star.young * star.range * ease(0.0, 0.5, camera_eye.y / star.range);
    if (top_rank) power *= (1.0 + sparkle) * (1.0 + 2.0 * chimed(star.dice.z));
    return power;
}

// The inverse square, tamed for a star that brushes the camera, and ended at its rank's `sight`.
float flux_of(Orbiter star, float inside) {
    const float BRIGHTEST = 150.0;
    float flux = brightness * luminosity(star) * 0.005 / (square(star.range) + 0.007) * inside *
                 ease(0.003, 0.015, star.range) * ease(sight, 0.5 * sight, star.range);
    return flux / (1.0 + flux / BRIGHTEST);
}

// It is reddened by the sheet if it lies below, and by the clouds if it lies behind them.
vec3 color_of(Orbiter star, vec2 seen) {
    float heat = 0.5 * star.dice.y * ease(-0.1, 0.3, length(star.place.xz)) + 0.6 * star.young;
    float veil = dust * ease(0.002, -0.006, star.place.y) * (0.5 + 2.0 * star.disc.a) +
                 clouds_before(0.5 + 0.5 * seen, star.range);
    vec3 tint = star_tint(heat);
    return tint * tint * exp(-veil * vec3(0.7, 0.95, 1.2));
}

// A point vanishes when its centre leaves the frame, so by then its halo must have gone.
float halo_radius(float flux, vec2 seen) {
    vec2 margin = (1.0 - abs(seen)) * vec2(frame_aspect(), 1.0);
    return min(0.003 * sqrt(flux), min(margin.x, margin.y));
}

void main() {
    int id = 0;
    float inside = find_star(id);
    Orbiter star = star_numbered(id);
    vec4 clip = camera_matrix * vec4(star.place, 1.0);
    vec2 seen = clip.xy / max(clip.w, 1e-4);
    float flux = flux_of(star, inside);

    // A star is as small as the pixels allow without crawling, and a bright one has a halo.
    const float FINEST = 0.0021; // Screen units.
    float size = max(FINEST, 1.45 * screen_pixel()), halo = max(size, halo_radius(flux, seen));
    heart = size / halo;
    gl_PointSize = 2.0 * halo / screen_pixel();
    light = color_of(star, seen) * flux * square(FINEST / size);

    // From above, one that is much fainter than the disc behind it cannot be seen.
    float lost = 0.006 + (0.02 + 0.2 * star.disc.b) * ease(0.1, 0.3, camera_eye.y);
    light *= ease(0.5 * lost, 1.5 * lost, light.r + light.b);
    gl_Position = light.r + light.b > 0.7 * lost ? clip : QUAD_HIDDEN;
}
