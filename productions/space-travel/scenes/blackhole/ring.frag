// The photon ring: the disc as seen by rays that have gone once round the hole. It can be thinner
// than a pixel, so each has many rays, side by side under a tent two pixels wide.
#include "gas.glsl"

uniform int rays;

// The ring stands in for the endless thinner ones inside it, and is graded up to be the hottest line.
const float RING_GAIN = 6.0;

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
    frag_color = vec4(light * 2.0 / float(rays) * ring_share(angle), 0.0);
}
