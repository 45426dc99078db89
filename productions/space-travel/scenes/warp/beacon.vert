// Covers the frame, and works out the beacon's place and strength once for all of its pixels.
#include "heading.glsl"
#include "kit/quad.glsl"

uniform Notes kick = "kick"; // What the star at the tunnel's end beats to

out vec2 uv, from_centre;
flat out vec2 centre;
flat out vec2 sun;   // Its light, and 1 over its radius.
flat out vec2 flare; // 1 over its length and its thickness.
flat out vec3 glow_light, flare_light;

void main() {
    vec3 seen = to_beacon() * camera_basis;
    centre = seen.xy * camera_focal / seen.z;
    float swelling = pow(linearstep(0.86, 1.0, progress), 5.0); // Until it swallows the frame.
    sun = vec2(22.0 * arrival(), 1.0 / (0.02 + 0.6 * swelling));

    float jump = exp(-abs(since_jump) * (since_jump < 0.0 ? 40.0 : 6.0));
    float power = (0.3 + 3.0 * haste) * (1.0 + 0.3 * note_pulse(kick, 7.0)) + 4.5 * jump +
                  12.0 * arrival() * arrival();
    vec3 tint = mix(vec3(1.0, 0.8, 0.55), vec3(0.24, 0.55, 1.0), saturate(1.6 * sqrt(haste)));
    tint = mix(tint, vec3(1.0, 0.45, 0.14), gilding());
    glow_light = power * tint;
    flare = 1.0 / vec2(0.15 + 0.3 * haste, 0.002 + screen_pixel());
    flare_light = 0.006 * flare.y * glow_light * tint;
    uv = 0.5 + 0.5 * quad_corner();
    from_centre = screen_point(uv * resolution) - centre;
    gl_Position = vec4(quad_corner(), 0.0, 1.0);
}
