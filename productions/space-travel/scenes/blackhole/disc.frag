// The disc's broad images, premultiplied: its face and the arch over the shadow at a ray's first
// crossing, and the arch beneath at its second.
#include "gas.glsl"
#include "lib/noise.glsl"

// See disc.vert.
flat in vec4 spot;
flat in vec3 softening;

const float SPOT_POWER = 170.0; // Of a hot spot's head, over that of the gas round it.

// The knot that the last snare lit, with its tail.
float hot_spot(vec2 place, float blur) {
    float behind = TAU * (fract((spot.x - place.x) / TAU + 0.5) - 0.5), width = 0.03 + blur;
    vec2 off = vec2(behind / (behind > 0.0 ? spot.z : 0.06), (place.y - spot.y) / width);
    return spot.w * exp(-1.6 * length(off)) * 0.04 / width;
}

// The lens draws the gas behind the hole out into even grooves. This is the weather that is too
// fine for the map, which it magnifies along the arches.
float arch_weather(float tilt, vec2 place, float blur) {
    vec2 p = vec2(4.2 * tilt * (1.0 + 0.6 * tilt * tilt) - 1.5 * time, 7.0 * place.y);
    return (noise_value(p + vec2(0.7 * p.y, 0.0)) - 0.45) * ease(0.2, 0.06, blur);
}

// Threads that lie along the orbits, and so hold still as the gas runs through them. Near 0.
float streaks(vec2 place, float blur) {
    // The azimuth is mirrored, so that there is no seam where it wraps.
    vec2 p = vec2(2.5 * abs(place.x) + 0.5 * time, 230.0 * place.y);
    return (noise_value(p) - 0.5) * ease(0.007, 0.002, blur);
}

// The iris closes in the fall, but the hottest orbit still burns white.
vec3 white_core(float orbit, float streak) {
    return vec3(1.5, 1.45, 1.1) * square(ease(0.08, 0.0, abs(orbit - 0.3))) * (0.6 + streak);
}

// Where a ray first meets the disc's plane: its azimuth, and how much that changes over a pixel.
vec2 first_azimuth(Ray ray) {
    vec3 node = ray_bearing(ray, ray.first_crossing);
    return vec2(atan(node.x, node.z + 1e-9), sqrt(length_sq(dFdx(node)) + length_sq(dFdy(node))));
}

// Near the photon sphere, neighbouring rays part by a factor of e in each radian. This is how far
// their 1 / r differs after `angle`, for each unit between their impact parameters.
float parting(float angle) { return 0.2 + exp(angle - 5.3); }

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
    float gain = mix(0.12, 1.0, ease(1.0, 8.0, range));

    // The bright side's grooves would strobe as they sweep by. Glare fills them as the camera
    // nears, and its fall smears them.
    float bright_side = ease(0.0, 1.0, ray.tilt);
    float glare = softening.y * square(bright_side), smear = softening.z * bright_side;

    // In the fall, all that would show of the lower arch is a stub that hangs from the ring.
    float lower_arch = saturate(1.0 - 1.3 * rush);

    // A first crossing that misses the gas is not shaded at all.
    float next = orbit_nearness(ray.orbit, ray.first_crossing + PI);
    float next_blur = impact_step * parting(ray.first_crossing + PI) / next;
    bool again = lower_arch > 0.0 && ray.first_crossing + PI < last && meets_gas(next);
    float turn = again && !meets_gas(nearness) ? PI : 0.0;

    vec4 light = vec4(0.0);
    for (;; turn += PI) {
        if (turn > 0.0) nearness = next, blur = next_blur, gain = 1.0;
        float angle = ray.first_crossing + turn;
        vec2 place = vec2(azimuth.x + turn, -log(inwardness(nearness)));
        Gas eddies = turbulence(place, vec2(azimuth.y, blur + smear), nearness);
        eddies.cloud += 1.1 * arch_weather(ray.tilt, place, blur) * ease(1.9, 2.5, angle);
        // Where the image narrows into the photon ring its streaks would be hairs, so they melt.
        float melted = max(ease(1.2, 1.42, angle / PI + softening.x), glare);
        eddies = Gas(mix(eddies.cloud, -0.15, 0.85 * melted), eddies.threads * (1.0 - melted),
                     eddies.relief * (1.0 - melted));
        float streak = rush > 0.0 ? rush * rush * bright_side * streaks(place, blur) : 0.0;
        eddies.threads += streak;
        gain *= 1.0 + SPOT_POWER * hot_spot(place, blur);
        float warmth = mix(1.0, RING_GAIN.y, ease(1.2 * PI, RING_FROM.x, angle));
        vec4 gas = disc_light(eddies, nearness, ray.orbit.impact * ray.tilt, vec2(gain, warmth));
        gas.rgb += rush * gas.b * white_core(place.y, streak);
        // Behind the hole, dim smoke hides nothing: it would draw a dark line round the arch.
        gas.a *= min(ease(2.0, 1.0, angle) + 5.0 * gas.r, 1.0);
        if (turn > 0.0) gas *= lower_arch;
        light += gas * (1.0 - light.a) * (1.0 - ring_share(angle)) * float(angle < last);
        if (turn > 0.0 || !again || light.a >= 1.0) break;
    }
    frag_color = light;
}
