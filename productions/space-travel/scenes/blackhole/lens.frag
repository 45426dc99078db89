// Follows each ray round the hole: through the disc up to three times, past a jet, out to the sky.
#include "disc.glsl"
#include "kit/camera.glsl"
#include "kit/sky.glsl"
#include "orbits.glsl"

uniform float jets, stars;

const int CROSSINGS = 3;

// The plane that a ray stays in. After sweeping an angle it lies toward
// `camera * cos + onward * sin`.
struct Plane {
    vec3 camera, onward;
    float first_crossing; // The angle at which it first meets the disc's plane. Then, every pi.
    float tilt;           // The cosine between its axis and the disc's.
};

vec2 pixel_change(float value) { return vec2(dFdx(value), dFdy(value)); }

// A narrow beam along each pole, where the ray passes nearest to the axis.
vec3 jet_light(Plane plane, Orbit orbit) {
    float angle = plane.first_crossing + (plane.first_crossing > 0.5 * PI ? -0.5 : 0.5) * PI;
    float radius = lensing / max(orbit_nearness(orbit, angle).x, 1e-3);
    float across = plane.tilt * radius / (0.1 + 0.022 * radius);
    float knots = 0.7 + 0.3 * sin(14.0 * sqrt(radius) - 9.0 * time + 0.8 * across);
    float beam = knots / square(1.0 + across * across) + 0.05 / (1.0 + 0.1 * across * across);
    float strength = jets * ease(0.45, 0.7, progress) * (1.0 + note_pulse(snare, 4.0));
    return vec3(0.35, 0.55, 1.3) * beam * strength * ease(1.6, 4.5, radius) *
           ease(0.5, 0.1, abs(plane.tilt)) / (1.0 + 0.03 * radius * radius);
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), camera = normalize(camera_eye);
    vec3 onward = normalize(dir - camera * dot(dir, camera) + 1e-9);
    float side = camera.y < 0.0 ? -1.0 : 1.0;
    Plane plane = Plane(camera, onward, atan(abs(camera.y) + 1e-6, -side * onward.y),
                        cross(onward, camera).y);
    float range = length(camera_eye) / lensing, chord = length(dir + camera);
    Orbit orbit = orbit_from(range, chord);

    vec3 node = camera * cos(plane.first_crossing) + onward * sin(plane.first_crossing);
    float azimuth = atan(node.x, node.z + 1e-9);
    vec2 column_change = pixel_change(orbit.column);
    vec2 angle_change = pixel_change((orbit.start + plane.first_crossing) / orbit.end) * orbit.end;
    float azimuth_blur = length(dFdx(node)) + length(dFdy(node));

    // The photon ring is thinner than a pixel, so only there do we take many rays, side by side.
    float chord_step = length(pixel_change(chord));
    float from_ring = orbit.impact / 2.6 - 1.0, ring_pixel = chord_step / (chord + 1e-6);
    bool on_ring = abs(from_ring - 0.015) < 0.02 + 1.2 * ring_pixel && chord > 2.0 * chord_step;
    int rays = on_ring ? 8 << quality : 1;

    vec4 sum = vec4(0.0); // Light, and how much of the sky gets through.
    float in_front = 0.0;
    for (int ray = 0; ray < rays; ray++) {
        float offset = (float(ray) + 0.5) / float(rays) - 0.5;
        Orbit path = orbit_from(range, chord + 2.0 * offset * chord_step);
        vec4 light = vec4(0.0);
        float angle = plane.first_crossing, last = min(path.end - path.start, float(CROSSINGS) * PI);
        for (int crossing = 0; crossing < CROSSINGS; crossing++) {
            vec3 nearness = orbit_nearness(path, angle);
            float u = max(nearness.x, 1e-4), met = float(angle < last);
            float blur = length(nearness.y * column_change + nearness.z * angle_change) / u;
            vec4 gas = disc_light(u, azimuth + PI * float(crossing), path.impact * plane.tilt,
                                  vec2(min(blur, 0.1), azimuth_blur));
            light += gas * met * (1.0 - light.a);
            in_front = crossing == 0 && angle < 0.5 * PI ? light.a : in_front;
            angle += PI;
            if (angle >= last) break;
        }
        float weight = (rays == 1 ? 1.0 : 2.0 - 4.0 * abs(offset)) / float(rays);
        sum += weight * vec4(light.rgb, (1.0 - light.a) * path.escapes);
    }

    float swept = orbit.end - orbit.start;
    vec3 heading = camera * cos(swept) + onward * sin(swept);
    const mat3 TO_GALAXY = mat3(-0.8, 0.6, 0.0, 0.576, 0.768, 0.28, 0.168, 0.224, -0.96);
    vec3 background = sky(TO_GALAXY * heading, camera_focal) * stars;
    return sum.rgb + sum.a * background + jet_light(plane, orbit) * (1.0 - in_front);
}
