// A slanted edge sweeps across from the left, glowing, and bends the light just behind it.
const vec2 SWEEP = vec2(0.94, -0.342);
const float GLOW_REACH = 0.35; // Screen units.

vec3 transition(vec2 pixel) {
    float farthest = dot(abs(SWEEP), vec2(frame_aspect(), 1.0)) + GLOW_REACH;
    float edge = mix(-farthest, farthest, smoothstep(0.0, 1.0, progress));
    float ahead = dot(screen_point(pixel), SWEEP) - edge;
    float near = max(1.0 - abs(ahead) / GLOW_REACH, 0.0), halo = near * near * near * near;

    vec2 bent = pixel - SWEEP * halo * 0.012 * resolution.y;
    vec3 picture = mix(incoming_at(bent), outgoing_at(pixel),
                       clamp(ahead / screen_pixel() + 0.5, 0.0, 1.0));
    float core = exp(-abs(ahead) / max(0.005, screen_pixel())) * near;
    return picture * (1.0 + 1.5 * halo) + vec3(1.0, 0.42, 0.14) * 0.6 * halo * halo +
           vec3(1.0, 0.8, 0.55) * 7.0 * core;
}
