// Linen, in folds, which glows with the light behind it.
#include "lib/noise.glsl"
#include "light.glsl"

in vec3 position, facing;
in vec2 weave;
flat in vec4 material;

void main() {
    float fold = noise_value(weave * vec2(1.6 - 0.02 * weave.y, 0.7)) - 0.5;
    vec3 normal = normalize(facing + vec3(2.0 * fold, 0.0, 0.0));
    normal = faceforward(normal, position - camera_eye, facing);
    float sunlit = sunlit_at(sun_view(position + 0.15 * sun_direction()));
    float hem = 1.0 - 0.4 * ease(0.14, 0.1, material.w - weave.y);
    Material linen = Material(vec3(material.x * hem), 0.9, 0.0);
    vec3 behind = 0.2 * sun_color * sunlit * max(0.2 - dot(normal, sun_direction()), 0.0) +
                  haze_color * sky_share(position, -normal) * (0.5 + fold);
    frag_color = seen(lit(linen, position, normal, sunlit, 1.0) + linen.albedo * behind, position);
}
