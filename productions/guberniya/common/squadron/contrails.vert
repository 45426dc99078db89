// A ribbon behind each pod, turned to face the eye. It widens and wanders as it ages.
#include "kit/weather.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "layout.glsl"

out vec3 vapour; // Across the ribbon from -1 to 1, metres behind the engine, and a seed.
out vec4 tint;

uniform float contrails; // Their length in metres

const uint SEGMENTS = 24u;

void main() {
    mat4 place = bomber_places[gl_InstanceID];
    uint pod = quad_index() / SEGMENTS;
    vec2 corner = quad_corner();
    float age = (float(quad_index() % SEGMENTS) + 0.5 + 0.5 * corner.x) / float(SEGMENTS);
    float behind = contrails * age * age * age;

    vec3 local = pod_mouth(pod < 2u ? POD_INNER : POD_OUTER) + vec3(0.0, 0.0, 12.0 + behind);
    // The wingtip's vortex draws each pair together, and down.
    local.xy = mix(local.xy, vec2(16.0, -9.0), 1.0 - exp(-behind / 500.0));
    local.x *= pod % 2u == 0u ? 1.0 : -1.0;
    local.xy += 0.007 * behind * sin(behind * vec2(0.011, 0.017) + place[3].x - time);
    vec3 point = (place * vec4(local, 1.0)).xyz, dir = normalize(point - camera_eye);
    float reach = distance(point, camera_eye), radius = 0.8 + 0.25 * sqrt(behind) + 0.006 * behind;
    float drawn = max(radius, 1.3 * reach * camera_pixel_angle());
    vec3 side = cross(dir, place[2].xyz);
    point += corner.y * drawn * side / max(length(side), 1e-3);

    vec3 light = sky_ambient(vec3(0.0, 1.0, 0.0)) +
                 sun_color * (0.14 + 0.04 * henyey_greenstein(dot(dir, sun_direction()), 0.6));
    float opacity = 0.55 * ease(0.0, 60.0, behind) * (1.0 - age) * ease(40.0, 190.0, reach);
    tint = vec4(hazed(light, camera_eye, dir, reach), opacity * radius / drawn);
    vapour = vec3(corner.y, behind, 0.37 * float(pod) + 0.013 * place[3].x);
    gl_Position = camera_matrix * vec4(point, 1.0);
}
