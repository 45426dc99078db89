// The disc's broad images, premultiplied: its face and the arch over the shadow at a ray's first
// crossing, and the arch beneath at its second.
#include "gas.glsl"
#include "lib/noise.glsl"

// See disc.vert.
flat in vec4 spot;
flat in vec3 softening; // Of the narrowing images, by glare, and by the fall's smear.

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

// Where a ray passes through the disc's plane.
struct Crossing {
    float nearness; // 1 / r.
    float blur;     // How much that changes over a pixel, as a share of it.
    float gain;     // Of the gas's power.
};

Crossing first_crossing(Ray ray) {
    float nearness = orbit_nearness(ray.orbit, ray.first_crossing);
    // The gas under the camera is graded down, to keep the eye on the hole.
    float range = distance(camera_eye, ray_bearing(ray, ray.first_crossing) * lensing / nearness);
    float gain = mix(0.12, 1.0, ease(1.0, 8.0, range));
    return Crossing(nearness, pixel_change(nearness) / nearness, gain);
}

Crossing second_crossing(Ray ray) {
    float angle = ray.first_crossing + PI, nearness = orbit_nearness(ray.orbit, angle);
    return Crossing(nearness, pixel_change(ray.orbit.impact) * parting(angle) / nearness, 1.0);
}

// The swept angle after which a ray has left the disc for good, or belongs to the photon ring.
float last_angle(Ray ray) {
    // A ray that escapes is beyond the disc's rim for at least this last part of its sweep.
    float clear = ray.orbit.escapes * ray.orbit.impact * lensing / (SMOKE_REACH * outer_radius);
    return min(ray.orbit.end - ray.orbit.start - clear, RING_FROM.y);
}

// 1 where the gas comes toward the eye.
float bright_side(Ray ray) { return ease(0.0, 1.0, ray.tilt); }

// The gas as the lens shows it, after a ray has swept `angle`. The bright side's grooves would
// strobe as they sweep by, so the fall smears them, and glare fills them as the camera nears.
Gas lensed_gas(Ray ray, Crossing at, float angle, vec2 place, float azimuth_blur) {
    float smear = softening.z * bright_side(ray), glare = softening.y * square(bright_side(ray));
    Gas gas = turbulence(place, vec2(azimuth_blur, at.blur + smear), at.nearness);
    gas.cloud += 1.1 * arch_weather(ray.tilt, place, at.blur) * ease(1.9, 2.5, angle);
    // Where the image narrows into the photon ring its streaks would be hairs, so they melt.
    float melted = max(ease(1.2, 1.42, angle / PI + softening.x), glare);
    return Gas(mix(gas.cloud, -0.15, 0.85 * melted), gas.threads * (1.0 - melted),
               gas.relief * (1.0 - melted));
}

// The disc's image at a crossing that is `turn` after the first, premultiplied.
vec4 image_at(Ray ray, Crossing at, vec2 azimuth, float turn) {
    float angle = ray.first_crossing + turn;
    vec2 place = vec2(azimuth.x + turn, -log(inwardness(at.nearness)));
    Gas gas = lensed_gas(ray, at, angle, place, azimuth.y);
    float streak = rush > 0.0 ? rush * rush * bright_side(ray) * streaks(place, at.blur) : 0.0;
    gas.threads += streak;

    float power = at.gain * (1.0 + SPOT_POWER * hot_spot(place, at.blur));
    float warmth = mix(1.0, RING_GAIN.y, ease(1.2 * PI, RING_FROM.x, angle));
    vec4 light = disc_light(gas, at.nearness, ray.orbit.impact * ray.tilt, vec2(power, warmth));
    light.rgb += rush * light.b * white_core(place.y, streak);
    // Behind the hole, dim smoke hides nothing: it would draw a dark line round the arch.
    light.a *= min(ease(2.0, 1.0, angle) + 5.0 * light.r, 1.0);
    return light * (1.0 - ring_share(angle));
}

void main() {
    Ray ray = ray_toward(camera_ray(gl_FragCoord.xy));
    vec2 azimuth = first_azimuth(ray);
    Crossing at = first_crossing(ray), second = second_crossing(ray);
    float last = last_angle(ray);

    // In the fall, all that would show of the lower arch is a stub that hangs from the ring.
    float lower_arch = saturate(1.0 - 1.3 * rush);
    bool again = lower_arch > 0.0 && ray.first_crossing + PI < last && meets_gas(second.nearness);

    // This is a loop so that a ray pays only for the crossings at which it meets gas.
    vec4 light = vec4(0.0);
    for (float turn = again && !meets_gas(at.nearness) ? PI : 0.0;; turn += PI) {
        if (turn > 0.0) at = second;
        vec4 gas = image_at(ray, at, azimuth, turn);
        if (turn > 0.0) gas *= lower_arch;
        light += gas * (1.0 - light.a) * float(ray.first_crossing + turn < last);
        if (turn > 0.0 || !again || light.a >= 1.0) break;
    }
    frag_color = light;
}
