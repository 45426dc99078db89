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
    vec2 knots = volume_noise(vec3(1.5 * drain, 1.1 * across, seed));
    vec3 curl = vec3(3.4 * drain + 0.4 * knots.x, 4.0 * across + 0.5 * knots.y, seed + 0.4);
    float threads = volume_noise(curl).x;
    float density = square(ease(0.3, 0.9, knots.x + (threads - 0.5)));
    // The hot loops are smooth.
    density = mix(density, 0.5 * knots.x * knots.x * threads, ease(1.3, 1.5, glow.y));
    density *= bell(square(ribbon.y)) * glow.x * unhidden() * prominences;

    // Each flare sends a surge up both legs.
    float from_foot = min(along, 1.0 - along);
    float surge = flare() * exp(-square(7.0 * (from_foot - 1.1 * min(flare_notes.since, 2.0))));
    float heat = glow.y + 0.4 * exp(-9.0 * from_foot) + 0.55 * density + 0.55 * surge;
    vec3 hydrogen = vec3(0.4, 0.012, 0.025);
    frag_color = vec4(0.8 * star_glow(heat) + hydrogen, 0.25) * min(density, 3.0);
}
