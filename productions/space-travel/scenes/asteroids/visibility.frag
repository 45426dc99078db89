// One pixel: the share of the sun's disc that is in view.
#include "sun.glsl"

uniform sampler2D open_sky;

vec3 scene(vec2 pixel) {
    const int TAPS = 96;
    const float GOLDEN_ANGLE = 2.39996;
    float open = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float out_by = 1.5 * SUN_RADIUS * camera_focal * sqrt((float(i) + 0.5) / float(TAPS));
        vec2 point = sun_point() + rotate(vec2(out_by, 0.0), GOLDEN_ANGLE * float(i));
        open += textureLod(open_sky, screen_uv(point), 0.0).r;
    }
    return vec3(square(open / float(TAPS)) * sun_in_view());
}
