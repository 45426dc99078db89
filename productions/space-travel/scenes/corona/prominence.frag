// One sheet of a prominence: a rope of cool plasma that drains toward its feet, over hot loops.
#include "arch.glsl"
#include "flare.glsl"
#include "kit/camera.glsl"
#include "lib/shape.glsl"

uniform sampler2D thread_map;
uniform float prominences;

in vec3 position;
flat in vec4 axis;
flat in Arch arch;
flat in float fan, seed, since_eruption;

const vec3 HYDROGEN_RED = vec3(0.13, 0.005, 0.005);
const float ROOT_DEPTH = 0.22; // Of the poles under the surface, in half spans.

// Whether the star leaves this point in view, with the limb's edge softened.
float unhidden() {
    vec3 dir = normalize(position - camera_eye);
    float beyond = dot(position, dir), clearance = length(position - dir * max(beyond, 0.0));
    return ease(0.999, 1.012, clearance);
}

// The field between poles at x = -1 and 1 runs in circles through both. Gives how far along its
// line `p` is, from -1 to 1, and the logarithm of that line's height.
vec2 field_line(vec2 p) {
    p.y = max(p.y + ROOT_DEPTH, 0.02);
    float centre = (length_sq(p) - 1.0) / (2.0 * p.y);
    float height = max(centre + sqrt(centre * centre + 1.0), 1e-3);
    return vec2(atan(p.x, p.y - centre) / atan(1.0, -centre), log(height));
}

// A drifting offset, within about +-0.5. It is not read from a texture, whose eight bits would
// put steps in the threads.
vec2 gust(vec2 p) {
    vec2 sum = vec2(0.0), drift = vec2(0.03, -0.09) * time;
    float weight = 0.6;
    for (int octave = 0; octave < 2; octave++, weight *= 0.33) {
        sum += weight * (vec2(noise_value(p + drift), noise_value(p.yx + 7.3 + drift.yx)) - 0.5);
        p = mat2(2.6, 1.5, -1.5, 2.6) * p;
        drift *= 1.8;
    }
    return sum;
}

// The gusts ride outward with the rope as it grows.
vec2 gust_on_rope(vec2 p) {
    vec2 scale = vec2(1.9, 1.9 * sqrt(arch.stretch));
    return gust(p / arch.crown * scale + 0.3 * fan + 50.0 * axis.w);
}

// The higher its parts, the more they are blown about, and the more they lean.
vec2 swayed(vec2 p, vec2 blown, float torn) {
    float height = p.y / arch.crown;
    p += blown * (0.3 + 0.4 * torn + 0.3 * arch.drape) * arch.crown * ease(-0.2, 0.8, height);
    return vec2(p.x - 0.14 * p.y * ease(0.0, 2.0, height), p.y);
}

// Two fields near 0. The near and far sheets' threads slant opposite ways, as the two sides of a
// twisted rope do, and a drape's hang straight down.
vec2 rope_threads(vec2 p, float along, float across) {
    vec2 uv = vec2(0.7 * along - 0.022 * time * sign(fan), 0.2 * across + 0.24 * fan * along);
    uv = mix(uv, vec2(0.3 * p.y + 0.02 * time, 0.3 * p.x), arch.drape) + seed;
    return texture(thread_map, uv, -0.5).rg - 0.5 +
           0.4 * (texture(thread_map, uv * vec2(3.7, 2.3), -0.5).rg - 0.5);
}

// Late in the eruption it snaps, near the top.
float tear_at(float along, float torn) {
    return ease(0.6, 1.0, torn) * bell(square((along - 0.12) / (0.08 + 0.2 * torn)));
}

// Its feet are hot, and each flare sends a surge up both legs.
float heat_from_below(float along) {
    float from_foot = 1.0 - abs(along);
    float surge = flare() * bell(square(3.0 * (from_foot - 2.0 * flare_age())));
    float blast = float(since_eruption > 0.0) * eruption_flash();
    return 0.35 * surge + (0.5 + 1.5 * blast) * exp(-4.5 * from_foot) + 0.3 * blast;
}

// Premultiplied. `torn` rises from 0 to 1 as it erupts.
vec4 rope(vec2 p, float torn) {
    vec2 blown = gust_on_rope(p);
    p = swayed(p, blown, torn);
    vec2 line = field_line(p);
    float along = line.x, across = (line.y - log(arch.crown)) / arch.thickness;
    vec2 gas = rope_threads(p, along, across);

    float body = bell(square(0.72 * across));
    float fill = body * (0.6 - 0.02 * torn - 0.7 * tear_at(along, torn)) - 0.3 +
                 dot(gas, vec2(1.0, 1.1)) + 0.35 * blown.y;
    float density = ease(0.0, 0.95, fill) * min(4.0 * body, 1.0);

    // Its skin is cooler than its core, and its cold knots hide what is behind them.
    float heat = 0.6 + 0.8 * density + 0.7 * gas.x - 0.2 * across + heat_from_below(along);
    vec3 light = density * plasma_glow(max(heat, 0.0)) +
                 body * HYDROGEN_RED * square(ease(-0.7, 0.4, fill));
    float knots = ease(0.05, 0.25, 0.4 * gas.x - gas.y) * body * ease(0.0, 1.0, fan);
    return vec4(light, 0.25 * density + 0.75 * knots);
}

// The hot loops under the rope, which its eruption relights.
vec3 arcade(vec2 p, float torn) {
    vec2 line = field_line(vec2(p.x * (1.0 + 0.25 * fan * fan) + 0.12 * fan, p.y));
    vec2 uv = vec2(0.2 * line.x + 0.03 * time, 0.3 * line.y) + seed;
    float reach = ease(0.1 + 0.3 * torn, -0.7, line.y) * ease(-2.2, -1.2, line.y);
    float loops = texture(thread_map, uv, -0.5).b;
    // Knots of gas run along them, and their feet are the hottest part.
    float knots = texture(thread_map, vec2(0.45 * line.x - 0.07 * time, 1.3 * uv.y), 0.5).g;
    float density = (0.03 + 2.2 * loops) * ease(0.35, 0.8, knots);
    float heat = 0.15 + 0.8 * knots + 0.45 * line.x * line.x + 0.2 * ease(0.0, 0.4, since_eruption);
    return density * square(reach * (1.0 - arch.drape)) * plasma_glow(0.6 + reach * heat);
}

void main() {
    vec2 p = vec2(dot(position, axis.xyz), (length(position) - 1.0) / arch.stretch) / axis.w;
    float torn = ease(0.0, 2.6, since_eruption);
    vec4 plasma = rope(p, torn) + vec4(arcade(p, torn), 0.0);
    frag_color = vec4(plasma.rgb * prominences, plasma.a * min(prominences, 1.0)) * unhidden();
}
