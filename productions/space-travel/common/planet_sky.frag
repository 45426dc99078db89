// The sky above the air: the galaxy's band, and the haze over it.
#include "kit/sky.glsl"
#include "planet_view.glsl"

// Its centre hangs to the right of the fleet's sun.
const mat3 GALAXY = mat3(0.245, 0.681, 0.691, 0.556, -0.682, 0.475, 0.794, 0.268, -0.546);

void main() {
    vec3 ray = camera_ray(gl_FragCoord.xy), dir = ray * planet_basis;
    vec3 band = sky_band(ray * GALAXY).rgb;
    band *= mix(vec3(0.05, 0.12, 0.34), vec3(0.36, 0.24, 0.3), ease(0.03, 0.35, band.g));
    band *= ease(0.04, 0.2, dir.y - LIMB_RISE);
    frag_color = vec4(high_haze(dir) + band, 1.0);
}
