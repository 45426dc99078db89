// The star that the ship steers by, over the tunnel's smaller picture. It is the next scene's sun.
#include "heading.glsl"

uniform Notes kick = "kick"; // What the star at the tunnel's end beats to

uniform sampler2D tunnel_picture;

vec3 scene(vec2 pixel) {
    // The flare belongs to the lens, and does not roll.
    vec3 heading = vec3(0.0, 0.0, -1.0) * camera_basis;
    vec2 p = screen_point(pixel) - heading.xy * camera_focal / heading.z;
    float radius = length(p), line = 0.002 + screen_pixel();

    float jump = exp(-abs(since_jump) * (since_jump < 0.0 ? 9.0 : 4.0));
    float power = (0.12 + 1.3 * haste) * (1.0 + 0.3 * note_pulse(kick, 7.0)) + 5.0 * jump +
                  45.0 * arrival() * arrival();
    float glow = 0.002 / (radius * radius + 0.00003) / (1.0 + 12.0 * radius * radius);
    float flare = 0.006 * line / (p.y * p.y + line * line) * exp(-abs(p.x) / (0.15 + 0.3 * haste));

    vec3 tint = mix(vec3(1.0, 0.8, 0.55), vec3(0.42, 0.62, 1.0), sqrt(haste));
    tint = mix(tint, vec3(1.0, 0.45, 0.14), sqrt(arrival()));
    return textureLod(tunnel_picture, pixel / resolution, 0.0).rgb +
           power * (tint * glow + tint * tint * flare);
}
