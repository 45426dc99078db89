// The disc's broad images, premultiplied: its face and the arch over the shadow at a ray's first
// crossing, and the arch beneath at its second.
#include "gas.glsl"

void main() {
    Ray ray = ray_toward(camera_ray(gl_FragCoord.xy));
    vec2 azimuth = first_azimuth(ray);
    float nearness = orbit_nearness(ray.orbit, ray.first_crossing);
    float blur = pixel_change(nearness) / nearness, impact_step = pixel_change(ray.orbit.impact);

    // A ray that escapes is beyond the disc's rim for at least this last part of its sweep.
    float clear = ray.orbit.escapes * ray.orbit.impact * lensing / (SMOKE_REACH * outer_radius);
    float last = min(ray.orbit.end - ray.orbit.start - clear, RING_FROM.y);

    // The gas under the camera is graded down, to keep the eye on the hole.
    float range = distance(camera_eye, ray_bearing(ray, ray.first_crossing) * lensing / nearness);
    float gain = mix(0.25, 1.0, ease(0.5, 7.0, range));

    vec4 light = vec4(0.0);
    for (float turn = 0.0;; turn += PI) {
        float angle = ray.first_crossing + turn;
        vec4 gas = disc_light(nearness, azimuth.x + turn, ray.orbit.impact * ray.tilt,
                              vec2(azimuth.y, blur), vec2(gain, 1.0));
        // Behind the hole, dim smoke hides nothing: it would draw a dark line round the arch.
        gas.a *= min(ease(2.0, 1.0, angle) + 5.0 * gas.r, 1.0);
        light += gas * (1.0 - light.a) * (1.0 - ring_share(angle)) * float(angle < last);
        nearness = orbit_nearness(ray.orbit, angle + PI);
        blur = impact_step * parting(angle + PI) / nearness;
        gain = 1.0;
        if (!(angle + PI < last) || light.a >= 1.0) break;
    }
    frag_color = light;
}
