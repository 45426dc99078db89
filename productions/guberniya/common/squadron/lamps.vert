// A bomber's lamps, as spots of light that keep their energy when they shrink below a pixel.
#include "kit/weather.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "layout.glsl"

out vec2 spot;
flat out vec3 light;

// Two landing lights in the wings, two at their tips, and beacons above and below.
const vec3 PLACES[3] = vec3[](vec3(7.0, 1.1, -8.0), vec3(28.6, 1.25, 9.5), vec3(0.0, 2.4, 2.0));

void main() {
    mat4 place = bomber_places[gl_InstanceID];
    uint kind = quad_index() / 2u;
    float side = quad_index() % 2u == 0u ? 1.0 : -1.0;
    vec3 point = (place * vec4(PLACES[kind] * vec3(side, kind == 2u ? side : 1.0, 1.0), 1.0)).xyz;
    vec3 dir = normalize(point - camera_eye);
    float reach = distance(point, camera_eye);

    float ahead = saturate(dot(dir, place[2].xyz)), blink = square(square(1.0 - beat_phase));
    light = kind == 0u   ? vec3(1.0, 0.93, 0.8) * (1500.0 * pow(ahead, 4.0) + 200.0 * ahead)
            : kind == 1u ? (side < 0.0 ? vec3(9.0, 0.5, 0.2) : vec3(1.0, 6.0, 3.0))
                         : vec3(60.0, 3.0, 1.0) * blink;
    // A lamp glares, so it shrinks less with distance than a solid would.
    float radius = 0.12 + 0.0006 * reach, drawn = max(radius, 2.0 * reach * camera_pixel_angle());
    light *= square(radius / drawn) * haze_clarity(camera_eye, dir, reach);
    spot = quad_corner();
    point += camera_basis * vec3(drawn * spot, 0.0) - 2.0 * drawn * dir;
    gl_Position = camera_matrix * vec4(point, 1.0);
}
