// The moon that shepherds the rings, lit from beneath by them. Premultiplied.
#include "common/moon.glsl"
#include "kit/camera.glsl"
#include "world.glsl"

// It is too small to have pulled itself round. The share of its radius that is left at a `normal`.
float lumps(vec3 normal) {
    return 1.0 - 0.22 * noise_value(1.7 * normal + 4.0) - 0.05 * noise_value(5.0 * normal);
}

void main() {
    vec3 origin = (camera_eye - MOON.xyz) / MOON.w, dir = camera_ray(gl_FragCoord.xy);
    vec3 outline = normalize(origin - dir * dot(origin, dir) + 1e-6);
    GlobeHit sphere = globe_hit(origin, dir, camera_pixel_angle());
    float size = mix(lumps(outline), 0.87, square(sphere.facing));
    GlobeHit moon = globe_hit(origin / size, dir, camera_pixel_angle());
    MoonGround ground = moon_ground(moon.normal, sun, moon.pixel);
    vec3 ringshine = vec3(0.45, 0.29, 0.16) * square(saturate(0.45 - 0.65 * ground.normal.y));
    // Frost is bright at a slant, and carries light past the terminator, so a crescent stays broad.
    float grazing = square(1.0 - moon.facing);
    float frost = grazing * square(saturate(dot(mix(moon.normal, ground.normal, 0.7), sun) + 0.62));
    vec3 light = ground.albedo * (0.9 * ground.sunlight + vec3(2.6, 2.2, 1.7) * frost + ringshine);
    // From beneath, the rings hide it.
    float cover = moon.cover * ease(-thickness, 0.0, camera_eye.y);
    frag_color = cover * vec4(light * sun_intensity, 1.0);
}
