// What rock.vert gives to both of the shaders that may follow it.
#pragma once
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "kit/shadow.glsl"
#include "light.glsl"
#include "rock_map.glsl"

uniform sampler2D rock_surfaces;

in vec3 map_direction, model_point;
flat in mat3 rock_axes;
flat in vec3 rock_origin;
flat in vec4 rock_kind; // Variant, tint, how much close detail it shows, and 1 if it is ground.

// The size of a pixel in the units of `p`: the mean of its sides, which keeps a slope crisp,
// but never so far under the longer one that a limb sparkles.
float footprint_of(vec3 p) {
    vec3 across = dFdx(p), upward = dFdy(p);
    float longer_sq = max(length_sq(across), length_sq(upward));
    return sqrt(max(length(cross(across, upward)), 0.2 * longer_sq)) + 1e-9;
}

vec2 rock_uv() { return rock_texel(int(rock_kind.x), map_direction) / ROCK_ATLAS; }

// The baked normal, and in a how pale it is.
vec4 rock_surface() {
    float mip = min(log2(1.1 * ROCK_HALF_MAP * footprint_of(map_direction)), ROCK_COARSEST_MIP);
    return textureLod(rock_surfaces, rock_uv(), mip);
}

// Rock that rushes by would flicker if it were gold and black, so close to the eye the sun sinks to
// an ember. The ground fills much of the view, and is gold only toward its horizon.
vec3 sun_tint(float distance) {
    float reach = mix(11.0, 20.0, rock_kind.w);
    return mix(vec3(0.42, 0.28, 0.2), vec3(1.0), ease(1.0, 2.8, distance / reach));
}

// Looked up a little sunward, or the mesh's facets would show along the terminator.
vec3 shadow_probe(vec3 position) {
    return position + min(0.07 * length(rock_axes[0]), 0.6) * to_sun;
}
