// The photon ring: the disc as seen by rays that have gone once round the hole. It can be thinner
// than a pixel, so each has many rays, side by side under a tent two pixels wide.
#include "gas.glsl"

uniform int rays;

// It stands in for the endless thinner rings inside it, and is graded up to be the hottest line.
const vec2 RING_GAIN = vec2(6.0, 1.45);

void main() {
    Ray ray = ray_toward(camera_ray(gl_FragCoord.xy));
    vec2 azimuth = first_azimuth(ray);
    float impact_step = pixel_change(ray.orbit.impact);
    float turn = PI * ceil((RING_FROM.x - ray.first_crossing) / PI);
    float angle = ray.first_crossing + turn;

    vec3 light = vec3(0.0);
    for (int i = 0;;) {
        float offset = 2.0 * (float(i) + 0.5) / float(rays) - 1.0;
        Orbit orbit = orbit_with(ray.orbit.impact + offset * impact_step, ray.orbit.start);
        float nearness = orbit_nearness(orbit, angle);
        vec2 blur = vec2(azimuth.y, impact_step * parting(angle) / nearness);
        light += (1.0 - abs(offset)) * disc_light(nearness, azimuth.x + turn,
                                                  orbit.impact * ray.tilt, blur, RING_GAIN).rgb;
        if (++i >= rays) break;
    }
    // The last half turn fades out: its image is so thin that it would bead.
    float share = ring_share(angle) * square(ease(RING_FROM.x + PI, 2.05 * PI, angle));
    frag_color = vec4(light * share * 2.0 / float(rays), 0.0);
}
