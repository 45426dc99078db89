// Ironwork, wood and the woman. The material is an albedo and a roughness.
#include "kit/noise_volume.glsl"
#include "light.glsl"

in vec3 position, facing;
flat in vec4 material;

void main() {
    vec3 normal = normalize(facing);
    float grime = 1.6 * volume_noise(position * vec3(0.3, 0.1, 0.3)).x;
    Material surface = Material(vec3(material.x * grime), material.y, 0.0);
    frag_color = seen(lit(surface, position, normal, sunlit_on(position, normal), 1.0), position);
}
