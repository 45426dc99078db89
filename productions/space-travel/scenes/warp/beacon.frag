// The star that the ship steers by, over the sky or the tunnel. It is the next scene's sun.
#include "heading.glsl"

uniform Notes kick = "kick"; // What the star at the tunnel's end beats to

uniform sampler2D backdrop;

vec3 scene(vec2 pixel) {
    // The flare belongs to the lens, and does not roll.
    vec2 p = screen_point(pixel) - heading_on_screen();
    float radius = length(p), line = 0.002 + screen_pixel();

    float jump = exp(-abs(since_jump) * (since_jump < 0.0 ? 40.0 : 6.0));
    float hidden = ease(0.1, 0.9, since_jump); // By the tunnel's bend.
    float power = 0.3 * (1.0 - hidden) * (1.0 + 0.3 * note_pulse(kick, 7.0)) + 6.0 * jump +
                  14.0 * arrival() * arrival();
    float swelling = pow(linearstep(0.86, 1.0, progress), 5.0); // Until it swallows the frame.
    float sun = 22.0 * arrival() * exp(-radius / (0.02 + 0.6 * swelling));
    float glow = 0.002 / (radius * radius + 0.00003) / (1.0 + 12.0 * radius * radius);
    float flare = 0.006 * line / (p.y * p.y + line * line) * exp(-abs(p.x) / (0.15 + 0.3 * haste));

    vec3 tint = mix(vec3(1.0, 0.8, 0.55), vec3(0.42, 0.62, 1.0), sqrt(haste));
    tint = mix(tint, vec3(1.0, 0.45, 0.14), sqrt(arrival()));
    return textureLod(backdrop, pixel / resolution, 0.0).rgb +
           sun * EMBER + power * (tint * glow + tint * tint * flare);
}
