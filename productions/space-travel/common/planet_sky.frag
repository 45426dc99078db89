// The sky above the air: the galaxy's band, and the haze over it.
#include "kit/sky.glsl"
#include "planet_view.glsl"

// Its centre hangs to the right of the fleet's sun.
const mat3 GALAXY = mat3(0.245, 0.681, 0.691, 0.556, -0.682, 0.475, 0.794, 0.268, -0.546);

uniform sampler2D planet_map;
uniform vec3 sun_direction;

// Veils of dust, for which the map's clouds stand in, drawn out along a slant.
float veils(vec3 ray) {
    vec3 aside = normalize(cross(sun_direction, vec3(0.4, 0.9, 0.0)));
    vec2 p = vec2(dot(ray, aside), dot(ray, cross(aside, sun_direction)));
    float cloud = textureLod(planet_map, vec2(0.5, 0.4) + p * vec2(0.11, 0.48), 3.0).r;
    return 0.42 + 1.9 * cloud;
}

void main() {
    vec3 ray = camera_ray(gl_FragCoord.xy), dir = ray * planet_basis;
    vec3 band = sky_band(ray * GALAXY).rgb;
    band *= mix(vec3(0.05, 0.12, 0.34), vec3(0.36, 0.24, 0.3), ease(0.03, 0.35, band.g));
    band *= ease(0.04, 0.2, dir.y - LIMB_RISE);
    vec3 dust = dawn_glow(dot(ray, sun_direction)) * veils(ray);
    dust *= ease(0.0, 0.1, dir.y - LIMB_RISE - 0.03);
    frag_color = vec4(high_haze(dir) + band + dust, 1.0);
}
