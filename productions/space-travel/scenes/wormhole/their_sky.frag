// The far sky, seen through the mouth.
#include "lens.glsl"
#include "lib/footprint.glsl"

uniform sampler2D portrait, far_sky;
uniform float portrait_reach;
uniform vec2 core_place; // In the portrait.

float leaving_angle(float angle) {
    float rim = angle / mouth_angle;
    return angle / far_zoom + (1.1 + 0.6 * circling_at(rim)) * square(rim * rim);
}

// A picture that spans `reach` each way from its centre, where a pixel covers `spread` of that.
vec3 picture_at(sampler2D picture, vec2 place, float reach, float spread) {
    return texture_covering(picture, 0.5 + 0.5 * place / reach, 0.3 * spread / reach).rgb;
}

// `around` and `turn` are a bearing about the axis and an angle from it.
vec3 their_sky(vec2 around, float turn, float spread) {
    vec2 place = around * sin(turn) / max(cos(turn), 0.05);
    vec3 galaxy = picture_at(portrait, place, portrait_reach, spread) * step(0.0, cos(turn));
    vec3 beyond = picture_at(far_sky, around * (mod(turn + PI, TAU) - PI), PI, spread);
    // Seen down the throat, the galaxy's core is a sun.
    float away = distance(place, core_place);
    vec3 glare = WHITE_GOLD * 0.004 / (away * away + 0.001) * exp(-9.0 * away);
    return 1.4 * galaxy + beyond * (1.0 - 0.93 * throat) + glare * throat * step(turn, 1.0);
}

void main() {
    Bent ray = bent_ray(-1.0);
    vec2 around = rotate((ray.aside * mouth_basis()).xy, far_turn);
    vec3 light = their_sky(around, ray.turn, ray.spread);
    // The images at the rim are bright from afar, and fade as it sweeps past the eye.
    float crowded = square(square(ray.rim * ray.rim * ray.rim));
    light *= mix(1.0 + 0.8 * crowded, ease(0.98, 0.9, ray.rim), throat);

    // Its stars are ours, squeezed less than they should be, to stay sharp.
    vec3 stars = sky_stars(normalize(vec3(around * ray.turn, 3.0)).xzy, camera_focal, 0.0);
    light += 1.6 * stars * ease(0.1, 0.02, ray.spread) * ease(0.3, 0.6, ray.turn);
    frag_color = behind_gas(light, ray);
    if (ray.rim >= 1.0) discard;
}
