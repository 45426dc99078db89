// Reflections within the lens: ghosts of each light along the line through the centre, and an arc
// of halo. After John Chapman, "Pseudo Lens Flare" (2013).
uniform sampler2D bright;
uniform float ghosts = 0.0; // [0, 4] Strength of the lens's ghosts
uniform float halo = 0.0;   // [0, 4] Strength of its halo

// Each ghost's tint, and in w where it finds its light, as a multiple of its own place.
const vec4 GHOSTS[5] = vec4[](vec4(0.3, 0.55, 0.6, -0.7), vec4(0.8, 0.5, 0.25, -1.5),
                              vec4(0.4, 0.9, 0.6, -3.4), vec4(1.0, 0.55, 0.4, 2.6),
                              vec4(0.3, 0.35, 0.7, 1.45));
const float HALO_RADIUS = 0.95; // In screen units.

// The light at a screen point, with its colours drawn apart along `fringe`. Lights fade as they
// near the border, so that their reflections do not pop when they cross it.
vec3 light_at(vec2 point, vec2 fringe) {
    vec2 scale = 0.5 / vec2(frame_aspect(), 1.0), uv = 0.5 + point * scale;
    vec2 inside = smoothstep(0.0, 0.12, min(uv, 1.0 - uv));
    return inside.x * inside.y *
           vec3(textureLod(bright, uv + fringe * scale, 0.0).r, textureLod(bright, uv, 0.0).g,
                textureLod(bright, uv - fringe * scale, 0.0).b);
}

vec3 scene(vec2 pixel) {
    vec2 point = screen_point(pixel), outward = point / (length(point) + 1e-3);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < GHOSTS.length(); i++)
        sum += GHOSTS[i].rgb * light_at(point * GHOSTS[i].w, 0.02 * point * GHOSTS[i].w);
    // All that lies near the centre is drawn out into a ring, and what lies off it into an arc.
    vec2 source = point - HALO_RADIUS * outward;
    vec3 ring = light_at(source, 0.04 * outward) * exp(-3.0 * dot(source, source));
    return 0.2 * ghosts * sum + 0.4 * halo * ring;
}
