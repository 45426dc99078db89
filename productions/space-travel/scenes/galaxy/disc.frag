// Marches the galaxy into the corner of the target that `march_scale` of the frame fills.
#include "common/spiral_light.glsl"
#include "kit/camera.glsl"

uniform float dust;
uniform float core_glow = 1.0; // [0, 4] Light of the bulge
uniform float disc_haze = 1.0; // [0, 4] Light of the old stars between the arms
uniform Notes kick = "kick";   // What the core beats to

uniform float disc_depth, march_steps, march_scale;

vec4 scene(vec2 pixel) {
    // Each 2x2 block of pixels samples all four quarters of a step, and spread.frag averages them.
    ivec2 odd = ivec2(pixel) & 1;
    float quarter = (float(2 * (odd.x ^ odd.y) + odd.y) + 0.5) / 4.0;
    float core = core_glow * (1.0 + 0.12 * note_pulse(kick, 5.0));
    return spiral_light(camera_eye, camera_ray(pixel / march_scale),
                        camera_pixel_angle() / march_scale, mix(0.5, quarter, disc_depth),
                        SpiralLook(disc_depth, march_steps, dust, core, disc_haze));
}
