// The photon ring: the disc as seen by rays that have gone once round the hole. It can be thinner
// than a pixel, so each has many rays, side by side under a tent two pixels wide.
#include "gas.glsl"
#include "lib/noise.glsl"

uniform int rays;

void main() {
    Ray ray = ray_toward(camera_ray(gl_FragCoord.xy));
    float impact_step = pixel_change(ray.orbit.impact);
    float turn = PI * ceil((RING_FROM.x - ray.first_crossing) / PI);
    float angle = ray.first_crossing + turn;

    // It is too thin to show any detail across it, so all of a pixel's rays meet the same gas.
    Gas gas = Gas(noise_value(vec2(6.0 * ray.tilt - 3.0 * time, time)) * 0.6 - 0.3, 0.0, 0.0);

    vec3 light = vec3(0.0);
    for (int i = 0;;) {
        float offset = 2.0 * (float(i) + 0.5) / float(rays) - 1.0;
        Orbit orbit = orbit_with(ray.orbit.impact + offset * impact_step, ray.orbit.start);
        float nearness = orbit_nearness(orbit, angle);
        vec4 seen = disc_light(gas, nearness, orbit.impact * ray.tilt, RING_GAIN);
        light += (1.0 - abs(offset)) * seen.rgb;
        if (++i >= rays) break;
    }
    // The last half turn fades out: its image is so thin that it would bead.
    float share = ring_share(angle) * square(ease(2.36 * PI, 2.12 * PI, angle));
    // In the fall there is no lower arch to run into, so it tapers.
    share *= mix(1.0, ease(RING_FROM.x, 1.98 * PI, angle), rush);
    frag_color = vec4(light * share * 2.0 / float(rays), 0.0);
}
