// A tile of noisy brickwork: its slope in rg, its tone in b, and in a how deep a joint is.
#include "lib/noise.glsl"
#include "lib/sdf.glsl"

const vec2 COUNT = vec2(12.0, 32.0), BRICK = vec2(0.27, 0.1);

// The height in metres, and the brick's own tone.
vec2 brick(vec2 uv) {
    vec2 p = uv * COUNT;
    float course = floor(p.y);
    p.x += 0.5 * course + 0.3 * hash(course);
    vec3 dice = hash3(vec3(tiled_cell(floor(p), COUNT), 3.0));
    vec2 local = (fract(p) - 0.5) * BRICK;
    float rough = noise_fbm(40.0 * local + 90.0 * dice.xy, 3);
    float inside = 0.006 + 0.012 * rough - sdf_box(local, 0.5 * BRICK - 0.017);
    float face = 0.008 + 0.008 * dice.x + 0.006 * rough + dot(local, 0.1 * dice.yz - 0.05);
    float raised = smoothstep(-0.004, 0.012, inside);
    return vec2(face * raised, raised * (0.25 + 0.5 * dice.z * dice.z + 0.3 * rough));
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution, here = brick(uv), texel = 0.5 / resolution;
    vec2 beside = vec2(brick(uv + vec2(texel.x, 0.0)).x, brick(uv + vec2(0.0, texel.y)).x);
    vec2 slope = (beside - here.x) / (texel * COUNT * BRICK);
    return vec4(0.5 + 0.25 * slope, here.y, here.x / 0.024);
}
