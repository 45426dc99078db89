// The sky above the air, when dust glows round the sun and drowns the galaxy's band.
#include "planet_view.glsl"

uniform sampler2D planet_map;
uniform vec3 sun_direction;

// Veils of dust, for which the map's clouds stand in, drawn out along a slant.
float veils(vec3 ray) {
    vec3 aside = normalize(cross(sun_direction, vec3(0.4, 0.9, 0.0)));
    vec2 p = vec2(dot(ray, aside), dot(ray, cross(aside, sun_direction)));
    return 0.42 + 1.9 * textureLod(planet_map, vec2(0.5, 0.4) + p * vec2(0.11, 0.48), 3.0).r;
}

void main() {
    vec3 ray = camera_ray(gl_FragCoord.xy), dir = ray * planet_basis;
    vec3 dust = dawn_glow(dot(ray, sun_direction)) * veils(ray);
    frag_color = vec4(high_haze(dir) + dust * ease(0.045, 0.135, dir.y - LIMB_RISE), 1.0);
}
