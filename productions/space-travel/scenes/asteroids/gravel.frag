// A rock of a few pixels. Its outline is the section of its shape that faces the camera, and its
// normals are laid over that as over a dome.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "kit/shadow.glsl"
#include "light.glsl"
#include "rock_map.glsl"

uniform sampler2D rock_shapes, rock_surfaces;

in vec2 gravel_point;
flat in vec4 gravel_turn, gravel_look;
flat in vec3 gravel_centre;

// By a unit quaternion.
vec3 turned(vec3 p, vec4 turn) {
    return p + 2.0 * cross(turn.xyz, cross(turn.xyz, p) + turn.w * p);
}

void main() {
    int variant = int(gravel_look.x);
    float pixel = gravel_look.z;
    vec4 to_own = gravel_turn * vec4(1.0, 1.0, 1.0, -1.0);
    vec3 to_eye = normalize(camera_eye - gravel_centre);
    vec3 sideways = turned(camera_basis * vec3(gravel_point, 1e-6), to_own);
    float edge = texelFetch(rock_shapes, ivec2(rock_texel(variant, sideways)), 0).r;
    float out_by = length(gravel_point), coverage = saturate(0.5 + (edge - out_by) / pixel);

    float depth = sqrt(max(edge * edge - out_by * out_by, 0.2 * pixel));
    vec2 texel = rock_texel(variant, sideways + depth * turned(to_eye, to_own));
    float mip = min(log2(1.6 * ROCK_HALF_MAP * pixel), ROCK_COARSEST_MIP);
    vec4 surface = textureLod(rock_surfaces, texel / ROCK_ATLAS, mip);
    vec3 normal = turned(normalize(surface.xyz - 0.499), gravel_turn);
    vec3 sun = vec3(shadow_in_air(gravel_centre + 2.0 * to_sun));
    vec3 light = rock_light(rock_albedo(gravel_look.y, surface.a), normal, to_eye, sun);
    frag_color = layer_encode(light) * coverage * gravel_look.w *
                 through_dust(distance(camera_eye, gravel_centre));
}
