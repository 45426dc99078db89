// The ribbon of light behind a ball in flight: a quad for each stretch between two of its places.
#include "kit/buffer.glsl"
#include "kit/quad.glsl"
#include "lens.glsl"
#include "lib/color.glsl"

uniform int stretches; // The buffer has each ball's tint, then one more place than this.

out vec3 light;
out float across;

// The ball's place `back` stretches ago, and in w how brightly it shone there.
vec4 place(int back) {
    return buffer_fetch(gl_InstanceID * (stretches + 2) + 1 + clamp(back, 0, stretches));
}

void main() {
    const float WIDTH = 0.011; // At the ball. It tapers to a point.
    vec2 corner = quad_corner();
    int stretch = int(quad_index()), back = stretch + int(corner.x > 0.0);
    vec4 here = place(back);
    vec3 sight = here.xyz - camera_eye;
    vec3 aside = cross(sight, place(back + 1).xyz - place(back - 1).xyz);

    // Where the lens widens it, it dims.
    float range = length(sight), left = 1.0 - float(back) / float(stretches);
    float sharp = WIDTH * left, width = sharp + range * lens_blur(range);
    vec3 point = here.xyz + aside * corner.y * width / (length(aside) + 1e-6);
    gl_Position = camera_matrix * vec4(point, 1.0);
    gl_Position.z = 0.99 * gl_Position.w; // Behind every ball.
    if (place(stretch).w + place(stretch + 1).w <= 0.0) gl_Position = QUAD_HIDDEN;
    vec3 tint = buffer_fetch(gl_InstanceID * (stretches + 2)).rgb;
    tint /= max(max(tint.r, tint.b), 0.1);
    tint = tint * tint * tint + 0.01;
    tint /= 1.0 + 3.0 * luminance(tint); // Pale trails would outshine the others, and flicker.
    light = tint * here.w * left * sharp / width;
    across = corner.y;
}
