// Smooths the silhouettes and lays the dust over the picture.
#include "kit/upsample.glsl"
#include "lib/maths.glsl"

uniform sampler2D color; // In alpha, the logarithm of the distance.
uniform sampler2D dust_light, scene_depth;

const float LEAST_EDGE = 0.06; // In doublings of distance.
const int SEARCH_STEPS = 5;

float distance_at(vec2 pixel) {
    return texelFetch(color, ivec2(clamp(pixel, vec2(0.0), resolution - 1.0)), 0).a;
}

// Where to sample, to blend a pixel with its neighbour across a silhouette: by how near it lies to
// the next step of the staircase. Lottes's FXAA (2009), on distance, so that textures stay sharp.
vec2 edge_offset(vec2 pixel) {
    const vec2 X = vec2(1.0, 0.0), Y = vec2(0.0, 1.0);
    float here = distance_at(pixel);
    vec4 sides = vec4(distance_at(pixel + X), distance_at(pixel - X), distance_at(pixel + Y),
                      distance_at(pixel - Y)) - here;
    float rising = distance_at(pixel + X + Y) - distance_at(pixel - X - Y);
    float falling = distance_at(pixel + X - Y) - distance_at(pixel - X + Y);
    bool level = abs(sides.z - sides.w + 0.5 * (rising - falling)) + abs(sides.z + sides.w) >=
                 abs(sides.x - sides.y + 0.5 * (rising + falling)) + abs(sides.x + sides.y);
    vec2 pair = abs(level ? sides.zw : sides.xy), along = level ? X : Y;
    vec2 across = pair.x > pair.y ? along.yx : -along.yx;
    float gap = level ? (pair.x > pair.y ? sides.z : sides.w) : (pair.x > pair.y ? sides.x : sides.y);

    // Each way along the edge: how far it runs, and whether it then steps toward this pixel.
    vec2 run = vec2(1.0), ending = vec2(0.0), middle = pixel + 0.5 * across;
    for (int i = 0; i < SEARCH_STEPS; i++) {
        ending = vec2(textureLod(color, (middle + along * run.x) / resolution, 0.0).a,
                      textureLod(color, (middle - along * run.y) / resolution, 0.0).a);
        ending = (ending - here) * gap / (gap * gap + 1e-6) - 0.5;
        vec2 going = step(abs(ending), vec2(0.25));
        run += going * (1.0 + 0.5 * float(i));
        if (abs(gap) < LEAST_EDGE || going == vec2(0.0)) break;
    }
    bool steps_in = (run.x < run.y ? ending.x : ending.y) > 0.0;
    float share = steps_in ? 0.5 - (min(run.x, run.y) - 0.5) / (run.x + run.y - 1.0) : 0.0;
    return abs(gap) < LEAST_EDGE ? vec2(0.0) : across * max(share, 0.3 / (run.x + run.y - 0.5));
}

vec3 scene(vec2 pixel) {
    // A picture drawn larger than the frame is smoothed by shrinking instead.
    vec2 offset = float(textureSize(color, 0).x) > resolution.x ? vec2(0.0) : edge_offset(pixel);
    vec3 light = textureLod(color, (pixel + offset) / resolution, 0.0).rgb;
    vec4 dust = upsample(dust_light, scene_depth, pixel, depth_z(scene_depth, pixel));
    return light * (1.0 - dust.a) + dust.rgb;
}
