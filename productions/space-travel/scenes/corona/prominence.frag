// One ribbon of a prominence: threads and knots of plasma that drain toward its feet.
#include "common/star.glsl"
#include "flare.glsl"
#include "kit/camera.glsl"
#include "lib/shape.glsl"

uniform float prominences;

in vec3 position;
in vec4 ribbon;
in vec2 glow;

// Whether the star leaves this point in view, with the limb's edge softened.
float unhidden() {
    vec3 dir = normalize(position - camera_eye);
    float beyond = dot(position, dir), clearance = length(position - dir * max(beyond, 0.0));
    return ease(0.999, 1.008, clearance);
}

void main() {
    float along = ribbon.x, across = ribbon.y * ribbon.w, seed = 9.0 * ribbon.z;
    float drain = along - 0.035 * time * sign(ribbon.z - 0.5);
    vec2 knots = volume_noise(vec3(0.9 * drain, 0.55 * across, seed));
    float threads = volume_noise(vec3(0.5 * drain, 2.2 * across + 0.3 * knots.y, seed + 0.4)).x;
    float density = ease(0.35, 0.8, knots.x) * ease(0.3, 0.75, threads);
    density *= bell(square(ribbon.y)) * glow.x * unhidden() * prominences;

    // Each flare sends a surge up both legs.
    float from_foot = min(along, 1.0 - along);
    float surge = flare() * exp(-square(7.0 * (from_foot - 1.1 * min(flare_notes.since, 2.0))));
    float heat = glow.y + 0.45 * exp(-9.0 * from_foot) + 0.3 * density + 0.7 * surge;
    vec3 hydrogen = vec3(0.35, 0.012, 0.035);
    frag_color = vec4(0.8 * star_glow(heat) + hydrogen, 0.18) * min(density, 3.0);
}
