// Blends a pixel with its neighbour across a silhouette, by how near it lies to the next step of
// the staircase. Lottes's FXAA (2009), but on distance, so that textures stay sharp.
#include "dust.glsl"
#include "seen.glsl"

const int SEARCH_STEPS = 6;

// How many doublings further than `here` the four neighbours are: right, left, above and below.
vec4 neighbour_gaps(vec2 pixel, float here) {
    const vec2 X = vec2(1.0, 0.0), Y = vec2(0.0, 1.0);
    return vec4(seen_at(pixel + X).a, seen_at(pixel - X).a, seen_at(pixel + Y).a,
                seen_at(pixel - Y).a) - here;
}

// Whether the staircase steps toward this pixel's side (1), away (-1) or not at all (0) at `pixel`.
float stair_at(vec2 pixel, vec2 across, float here, float gap) {
    float mean = 0.5 * (seen_at(pixel).a + seen_at(pixel + across).a);
    float shift = (mean - here) * gap / (gap * gap + 1e-6) - 0.5;
    return abs(shift) > 0.25 ? sign(shift) : 0.0;
}

vec3 scene(vec2 pixel) {
    const vec2 RISING = vec2(1.0, 1.0), FALLING = vec2(1.0, -1.0);
    vec4 seen = seen_at(pixel), gaps = neighbour_gaps(pixel, seen.a);
    float rising = seen_at(pixel + RISING).a - seen_at(pixel - RISING).a;
    float falling = seen_at(pixel + FALLING).a - seen_at(pixel - FALLING).a;
    bool level = abs(gaps.z - gaps.w + 0.5 * (rising - falling)) + abs(gaps.z + gaps.w) >=
                 abs(gaps.x - gaps.y + 0.5 * (rising + falling)) + abs(gaps.x + gaps.y);
    vec2 pair = level ? gaps.zw : gaps.xy, along = vec2(level, !level);
    bool forward = abs(pair.x) > abs(pair.y);
    vec2 across = forward ? along.yx : -along.yx;
    float gap = forward ? pair.x : pair.y;

    vec2 run = vec2(1.0), stair = vec2(0.0);
    for (int i = 0; i < SEARCH_STEPS; i++) {
        stair = vec2(stair_at(pixel + along * run.x, across, seen.a, gap),
                     stair_at(pixel - along * run.y, across, seen.a, gap));
        if (stair.x * stair.y != 0.0) break;
        run += (1.0 - abs(stair)) * float(1 + i / 3);
    }
    bool steps_in = (run.x < run.y ? stair.x : stair.y) > 0.0;
    float share = steps_in ? 0.5 - (min(run.x, run.y) - 0.5) / (run.x + run.y - 1.0) : 0.0;
    share = max(share, 0.4 / (run.x + run.y - 0.5));

    // Mixed as the eye sees them, or the brighter side would keep its steps.
    vec4 beside = seen_at(pixel + across);
    vec3 own = through_dust(seen.rgb, dust_between(pixel, seen.a));
    vec3 other = through_dust(beside.rgb, dust_between(pixel, beside.a));
    vec3 blend = mix(sqrt(max(own, 0.0)), sqrt(max(other, 0.0)), share);
    return blend * blend;
}
