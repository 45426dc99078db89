// A chunk of ice: frost that sparkles in the sun, blue where light has gone through it.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "kit/noise_volume.glsl"
#include "kit/surface.glsl"
#include "lib/bump.glsl"
#include "lib/lighting.glsl"
#include "world.glsl"

void main() {
    vec3 to_eye = normalize(camera_eye - surface_position), smooth_normal = normalize(surface_normal);
    float size = instance_data.y, range = distance(camera_eye, surface_position);
    float pixels = size / (range * camera_pixel_angle());

    vec3 place = model_position + 37.0 * instance_data.x;
    vec2 broad = volume_noise(place * 0.2), fine = volume_noise(place * 0.83);
    float height = 0.2 * (broad.x - 0.6 * broad.y) * ease(4.0, 24.0, pixels) +
                   0.045 * (fine.x - 0.7 * fine.y) * ease(25.0, 100.0, pixels);
    vec3 normal = bump(surface_position, smooth_normal, size * height);

    vec3 point = planet_space(surface_position);
    float dirt = ease(0.35, 0.75, broad.x) * instance_data.x;
    vec3 albedo = mix(vec3(0.86, 0.86, 0.88), vec3(0.7, 0.52, 0.36), dirt);
    vec3 sunlight = globe_shadow(point, sun) * 2.0 * exp(-1.3 * sunk_at(surface_position.y));
    vec3 light = sunlight * light_ggx(Material(albedo, 0.4, 0.0), normal, to_eye, sun) *
                 ease(-0.1, 0.15, dot(smooth_normal, sun));

    float thin = square(1.0 - abs(dot(normal, to_eye)));
    light += sunlight * vec3(0.12, 0.38, 0.6) * square(0.55 + 0.45 * dot(smooth_normal, sun)) *
             (0.2 + 0.5 * thin) * (1.0 - 0.7 * dirt);
    light += albedo * GIANT_GLOW * 0.1 * saturate(0.3 - dot(normal, normalize(point)));
    light += albedo * vec3(0.05, 0.045, 0.045) * (1.0 - 0.6 * abs(normal.y));
    frag_color = layer_encode(light * sun_intensity);
}
