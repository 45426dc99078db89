// Colours the gas, and cuts into it the shadows that the dust throws toward the lens (Mitchell,
// "Volumetric Light Scattering as a Post-Process", 2007). a: how much light the far wall keeps.
#include "dust_layer.glsl"
#include "field.glsl"
#include "kit/noise_volume.glsl"

uniform sampler2D gathered_gas;

const vec3 STARLIGHT = vec3(0.36, 0.7, 1.0);

// How much of the way from the cluster, at `source` on the screen, to `away` from it is clear.
float way_clear(vec2 source, vec2 away) {
    const int TAPS = 14;
    // Dust near the light shades the most gas.
    vec2 way = away * inversesqrt(1.0 + 9.0 * length_sq(away));
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        sum += clearance_at(source + way * (float(i) + 0.5) / float(TAPS));
    }
    return sum / float(TAPS);
}

float cluster_shown(vec2 source) {
    const int TAPS = 6;
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        sum += clearance_at(source + rotate(vec2(0.014 * float(i), 0.0), 2.4 * float(i)));
    }
    return sum / float(TAPS);
}

vec4 scene(vec2 pixel) {
    vec3 view = camera_space(cluster);
    vec2 source = view.xy * camera_focal / view.z, away = screen_point(pixel) - source;
    float apart = length(away) + 1e-4;
    float clear = way_clear(source, away), shown = cluster_shown(source);

    // The beams that get by stand out, as an eclipse darkens the rest.
    float rays = volume_noise(vec3(0.5 * away / apart, 0.006 * time)).x;
    float blades = volume_noise(vec3(1.5 * away / apart, 0.3 + 0.04 * apart - 0.008 * time)).x;
    rays = mix(0.8, exp2(7.0 * (rays - 0.56) + 4.5 * (blades - 0.5)), ease(0.0, 0.25, apart));
    float beams = ease(0.15, 0.9, clear / mix(0.7, 1.0, shown)) * rays * mix(0.8, 0.1, shown);

    float gathered = gas * textureLod(gathered_gas, pixel / resolution, 0.0).r;
    gathered *= mix(1.0, min(rays, 2.0), 0.45 * ease(1.3, 0.4, apart));
    vec3 glow = gathered * gas_color(cavity_edge(camera_ray(pixel))) +
                STARLIGHT * 0.003 * swell * swell / (apart * apart + 0.03);
    vec3 light = glow * mix(0.16, 1.0, clear * clear) +
                 STARLIGHT * beams / (1.0 + 26.0 * apart * apart);

    // The lens stops down as it nears the light.
    float iris = mix(0.65, 1.0, ease(210.0, 310.0, view.z));
    return vec4(flare * iris * light, gas * mix(0.45, 1.0, clear));
}
