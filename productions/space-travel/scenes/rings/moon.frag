// The moon that shepherds the rings, lit from beneath by them. Premultiplied.
#include "common/moon.glsl"
#include "kit/camera.glsl"
#include "world.glsl"

void main() {
    GlobeHit moon = globe_hit((camera_eye - MOON.xyz) / MOON.w, camera_ray(gl_FragCoord.xy),
                              camera_pixel_angle());
    MoonGround ground = moon_ground(moon.normal, sun, moon.pixel);
    vec3 ringshine = vec3(0.12, 0.115, 0.125) * square(saturate(0.35 - 0.65 * ground.normal.y));
    vec3 light = sun_intensity * ground.albedo * (1.4 * ground.sunlight + ringshine);
    frag_color = moon.cover * vec4(light, 1.0);
}
