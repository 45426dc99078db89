// Covers the frame, and works out once what all of its pixels share.
#include "flare.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

flat out vec3 planet_centre;
flat out vec2 flare_place, blast_place; // In screen units.
flat out vec3 flare_glare, blast_glare, arrival_glare;

const float PLANET_ORBIT = 1.19;

vec2 on_screen(vec3 point) {
    vec3 seen = camera_space(point);
    return camera_focal * seen.xy / max(seen.z, 0.01);
}

void main() {
    // The planet climbs from the limb to cross the great prominence.
    float to_go = exp(-2.9 * progress), from_pole = 0.16 + 1.25 * to_go;
    float aside = 0.55 * to_go - 0.085 - 0.011 * erupted * erupted;
    planet_centre = PLANET_ORBIT * normalize(vec3(aside, cos(from_pole), sin(from_pole)));

    flare_place = on_screen(flare_frame()[2]);
    flare_glare = flare_light() * ease(0.9, 1.0, dot(flare_frame()[2], camera_eye)); // If in view.
    blast_place = on_screen(region_frame(0) * vec3(-REGION_PLACES[0].w, 0.0, 1.0));
    blast_glare = 2.5 * FLARE_BLUE * square(eruption_flash());
    // The eye takes a moment to recover from hyperspace.
    arrival_glare = vec3(9.0, 1.6, 0.05) * exp(-min(4.5 * beat, 40.0));
    gl_Position = vec4(quad_corner(), 0.0, 1.0);
}
