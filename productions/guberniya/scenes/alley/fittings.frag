// Ironwork, wood and the woman. The material is an albedo and a roughness.
#include "light.glsl"

in vec3 position, facing;
flat in vec4 material;

void main() {
    vec3 normal = normalize(facing);
    Material surface = Material(vec3(material.x), material.y, 0.0);
    frag_color = seen(lit(surface, position, normal, sunlit_on(position, normal), 1.0), position);
}
