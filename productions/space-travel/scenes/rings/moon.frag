// The moon that shepherds the rings, lit from beneath by them. Premultiplied.
#include "common/moon.glsl"
#include "kit/camera.glsl"
#include "world.glsl"

void main() {
    GlobeHit moon = globe_hit((camera_eye - MOON.xyz) / MOON.w, camera_ray(gl_FragCoord.xy),
                              camera_pixel_angle());
    MoonGround ground = moon_ground(moon.normal, sun, moon.pixel);
    vec3 ringshine = vec3(0.2, 0.17, 0.15) * square(saturate(0.35 - 0.65 * ground.normal.y));
    float grazing = square(square(1.0 - moon.facing)); // Frost is bright at a slant.
    vec3 light = ground.albedo * ((0.9 + 5.0 * grazing) * ground.sunlight + ringshine);
    // From beneath, the rings hide it.
    float cover = moon.cover * ease(-thickness, 0.0, camera_eye.y);
    frag_color = cover * vec4(light * sun_intensity, 1.0);
}
