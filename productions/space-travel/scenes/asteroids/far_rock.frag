// A rock too small on the screen to show its regolith. Most triangles are these, and a small
// triangle shades many pixels that it does not cover, so this does the least that it can.
#include "rock.glsl"

void main() {
    vec4 surface = rock_surface();
    vec3 normal = normalize(rock_axes * (surface.xyz - 0.499));
    vec3 position = rock_origin + rock_axes * model_point, to_eye = camera_eye - position;
    float away = length(to_eye);
    float sun = shadow_in_air(shadow_probe(position) + 0.2 * normal);
    sun *= ease(0.0, 0.08, dot(normal, to_sun));
    vec3 albedo = rock_albedo(rock_kind.y, surface.a);
    vec3 light = rock_light(albedo, normal, to_eye / away, sun * sun_tint(away));
    frag_color = layer_encode(light) * through_dust(away);
}
