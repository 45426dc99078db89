// Seven copper bars, which circle one axis and so pass before and behind each other. Twisted, they
// make a helix, which can be seen from any side or from within.
#pragma once
#include "lib/maths.glsl"

const float BARS = 7.0;
const float OUTLINE = 0.07; // The brightness of a bar's edge, which mirrors the dark behind it.
const float SHADOW = 1.9;   // How far from its middle a bar shades others, in its radii.

struct Carousel {
    vec3 centre;
    mat3 axes;       // The bars run along the first.
    vec2 ends;       // Where on it they taper to nothing.
    float radius;    // From the axis to the middle of a bar.
    float thickness; // A bar's own radius.
    float turn;      // The first bar's angle at the centre, from the third axis toward the second.
    float gap;       // The angle by which each bar follows the last.
    float twist;     // Radians for each unit along the axis.
    float focus;     // Bars that are deeper in the picture than this sink into the dark.
    float starlight; // From a star at the far end of the axis.
};

// The carousel as 1990 had it, and as the credits leave it: see scenes/credits/dance.c.
Carousel straight_bars(float turn) {
    return Carousel(vec3(0.0, 1.2, -0.85), mat3(1.0), vec2(-9.0, 9.0), 0.62, 0.066, turn, 0.4, 0.0,
                    2.7, 0.0);
}

// From copper through rose and violet to ice.
vec3 copper_color(float number) {
    vec3 color = mix(vec3(1.0, 0.3, 0.06), vec3(1.0, 0.035, 0.06), saturate(0.5 * number));
    color = mix(color, vec3(0.36, 0.04, 1.0), saturate(0.5 * number - 1.0));
    return mix(color, vec3(0.03, 0.5, 1.0), saturate(0.5 * number - 2.0));
}

// What polished metal mirrors at `height`: a hard horizon, with dark land below it, and above it
// the sky and a strip light. `soft` is the width of their edges, and a `lamp` brightens them.
vec3 copper_horizon(vec3 tint, float height, float soft, float lamp) {
    float sky = 0.13 + (0.7 + 1.3 * lamp) * square(square(saturate(1.0 - 0.8 * height)));
    float land = 0.02 + 0.26 * square(saturate(-0.9 * height));
    float strip = saturate((0.05 - abs(height - 0.62)) / soft + 0.5) * 0.1 / (0.1 + soft);
    float glare = square(ease(0.22 + soft, 0.0, height)) * 0.1 / (0.1 + soft);
    vec3 above = tint * sky + (tint + 0.4) * glare * (0.3 + 2.5 * lamp);
    return mix(tint * land, above, ease(-soft, soft, height)) +
           (tint + 0.25) * strip * (0.15 + 3.0 * lamp * lamp);
}

// In the tunnel it also mirrors the other coils, as stripes that are 1 apart in `phase`.
vec3 copper_coils(vec3 metal, vec3 tint, float phase, float soft) {
    float across = abs(fract(phase) - 0.5);
    float coil = ease(0.17 + soft, 0.17 - soft, across) * (0.25 + 30.0 * square(0.17 - across));
    coil = mix(coil, 0.15, square(saturate(2.5 * soft)));
    return 0.3 * metal + coil * (metal + 0.9 * tint + 0.1 * tint.brg * coil);
}

// `offset` is where the ray passes the bar's middle, and `blur` a pixel, both in its radii.
vec3 copper_shade(vec3 tint, vec3 offset, vec3 dir, float blur, float lamp, vec3 to_star,
                  float starlight) {
    float bulge = sqrt(max(1.0 - length_sq(offset), 0.0));
    vec3 mirrored = dir + 2.0 * bulge * (offset - bulge * dir);
    float height = mirrored.y - 0.25 * mirrored.x * dir.x - 0.05, soft = 1.5 * blur + 0.008;
    float starward = dot(mirrored, to_star);

    vec3 metal = copper_horizon(tint, height, soft, lamp);
    vec3 coils = copper_coils(metal, tint, 0.75 * starward + 0.4 * height + 0.25 * lamp, soft);
    metal = mix(metal, coils, saturate(4.0 * starlight));
    float star = square(ease(0.65 - soft, 1.0, starward));
    metal += starlight * star * (0.6 * tint + (tint + vec3(0.5, 0.9, 1.7)) * square(star));

    float inside = 1.0 - length(offset) - 0.5 * blur;
    return mix(OUTLINE * tint, metal, ease(0.0, 0.25 + 1.5 * blur, inside));
}

// The star's light comes down the bars in surges, one to a beat.
float copper_surge(float x) {
    float phase = 2.0 * fract(0.25 * x + beat) - 1.0;
    return 0.7 + 0.6 * square(square(1.0 - phase * phase));
}

// The bars lie in the wall of a hollow cylinder, and a ray is followed only through that wall.
struct Course {
    vec3 from, along;  // The ray, in the carousel's own axes.
    float lean;        // The cosine of the angle between the bars and their axis.
    float slowness;    // How far the ray goes for each unit across that axis.
    float first, last; // Its range on entering the cylinder, and on leaving it.
    vec2 hollow;       // The stretch between that it can skip.
};

Course course_through(Carousel bars, vec3 origin, vec3 dir) {
    vec3 from = (origin - bars.centre) * bars.axes, along = dir * bars.axes;
    float lean = inversesqrt(1.0 + square(bars.radius * bars.twist));
    float wall = SHADOW * bars.thickness, slowness = inversesqrt(length_sq(along.yz) + 1e-6);
    float middle = -dot(from.yz, along.yz) * slowness * slowness;
    float miss_sq = length_sq(from.yz + middle * along.yz);

    // Half of its chord through each of three cylinders. A stride that ends only just in the hollow
    // may have overshot a bar, and must look back for it, so the skip starts from the deepest.
    vec3 radii = bars.radius + vec3(1.0, -0.5, -0.9) * wall;
    vec3 chords = sqrt(max(radii * radii - miss_sq, 0.0)) * slowness;
    float outer = chords.x, inner = chords.y, deep = chords.z;

    vec2 ends = (bars.ends - from.x) * along.x / (along.x * along.x + 1e-8);
    float first = max(middle - outer + min(0.5 * wall * slowness, 0.5 * outer), 0.0);
    float last = min(middle + outer, abs(along.x) < 1e-3 ? 1e3 : max(ends.x, ends.y));
    return Course(from, along, lean, slowness, first, last, vec2(middle - deep, middle + inner));
}

// Where a ray is, against the bar that is nearest to it.
struct Passing {
    float number;
    vec2 offset; // From that bar's middle: outward, and across it round the cylinder.
    vec2 rate;   // How that changes along the ray.
    float ahead; // How much farther on the ray comes closest to it: one step of Newton's method.
};

Passing passing_at(Carousel bars, Course ray, float t) {
    vec3 p = ray.from + ray.along * t, dir = ray.along;
    float inverse = inversesqrt(length_sq(p.yz) + 1e-6), across = bars.radius * ray.lean;
    float lag = bars.turn + bars.twist * p.x - 3.0 * bars.gap - atan(p.y, p.z + 1e-9);
    lag -= TAU * round(lag / TAU);
    float place = clamp(round(lag / bars.gap), -3.0, 3.0); // From the middle one of the seven.
    float spin = (p.z * dir.y - p.y * dir.z) * inverse * inverse;
    vec2 offset = vec2(1.0 / inverse - bars.radius, across * (place * bars.gap - lag));
    vec2 rate = vec2(dot(p.yz, dir.yz) * inverse, across * (spin - bars.twist * dir.x));
    // Where the ray runs along a bend, the curvature nears zero, and a floor keeps the step short.
    vec2 bend = spin * vec2(spin * bars.radius, -2.0 * ray.lean * rate.x);
    float curving = max(length_sq(rate) + dot(offset, bend), 0.5 * length(offset) * bend.x) + 1e-3;
    return Passing(place + 3.0, offset, rate, -dot(offset, rate) / curving);
}

// A step that is too short to jump over the next bar, or across the cylinder.
float safe_stride(Carousel bars, Course ray, Passing bar) {
    return min(0.6 * bars.gap * bars.radius * ray.lean / (abs(bar.rate.y) + 1e-3),
               0.45 * bars.radius * ray.slowness);
}

// Whether the ray comes into this bar's shadow within about one `stride`.
bool may_touch(Carousel bars, Passing bar, float stride) {
    float wall = SHADOW * bars.thickness;
    bool near = abs(bar.ahead) < 1.5 * stride || length_sq(bar.offset) < wall * wall;
    return near && length_sq(bar.offset + bar.rate * bar.ahead) < 1.5 * wall * wall;
}

// A bar's radius at `x` along the axis.
float tapered(Carousel bars, float x) {
    float taper = saturate(min(x - bars.ends.x, 0.3 * (bars.ends.y - x)));
    return bars.thickness * taper * (2.0 - taper) + 1e-5;
}

// What a ray finds among the bars. Only `edges` means anything unless it is `solid`.
struct Meeting {
    vec4 edges; // Of the bars that it only brushes, premultiplied.
    bool solid; // Whether one stops it.
    Passing bar;
    float range, thickness;
    float dim; // The light that is left there, by depth and by the shadows of nearer bars.
};

// Strides from bar to bar. At one that the ray may touch and has not yet `done` with, it closes in
// on the nearest approach, and there takes the bar's cover. `forward` is its z in the world.
Meeting follow(Carousel bars, Course ray, float forward, float pixel_angle) {
    const float SETTLED = 0.04; // Within this, a straight line finds the closest approach.
    const float TRUSTED = 0.16; // The longest step toward it.
    vec4 edges = vec4(0.0);
    Passing bar = Passing(0.0, vec2(0.0), vec2(0.0), 0.0);
    float t = ray.first, done = -1.0, tries = 0.0, thickness = 0.0, dim = 0.0;
    float shadow = 0.0, shadow_range = 0.0; // The deepest so far, and the bar that casts it.
    bool solid = false;
    for (int i = 0; i < 48 && t < ray.last && !solid; i++) {
        if (tries == 0.0 && t > ray.hollow.x && t < ray.hollow.y) t = ray.hollow.y;
        bar = passing_at(bars, ray, t);
        float stride = safe_stride(bars, ray, bar);
        bool fresh = (t + bar.ahead > done && may_touch(bars, bar, stride)) || tries > 0.0;
        bool closing = fresh && abs(bar.ahead) > SETTLED && tries < 8.0;
        bool passes = fresh && !closing && t > 0.0;

        // How much of the pixel the bar covers, at the closest approach.
        float nudge = clamp(bar.ahead, -SETTLED, SETTLED);
        bar.offset += bar.rate * nudge;
        thickness = tapered(bars, ray.from.x + ray.along.x * (t + nudge));
        float miss = length(bar.offset), blur = pixel_angle * abs(t) + 1e-5;
        float cover = passes ? clamp((thickness - miss) / blur + 0.5, 0.0, thickness / blur) : 0.0;
        solid = cover >= 1.0;

        // A bar that is only brushed leaves its outline, and its shadow on those behind it.
        float sunk = max(t * forward * forward - bars.focus, 0.0) / bars.radius;
        dim = (1.0 - 0.9 * shadow * saturate(8.0 * (t - shadow_range))) / (1.0 + square(sunk));
        vec4 outline = vec4(OUTLINE * dim * copper_color(bar.number), 1.0);
        if (!solid) edges += outline * cover * (1.0 - edges.a);
        float shade = passes ? ease(SHADOW, 0.7, miss / thickness) : 0.0;
        if (shade > shadow) shadow = shade, shadow_range = t;

        if (passes) done = t + 3.0 * SETTLED;
        tries = closing ? tries + 1.0 : 0.0;
        float closer = t + clamp(bar.ahead, -TRUSTED, TRUSTED);
        float onward = max(t, done - 3.0 * SETTLED) + stride;
        t = solid ? t + nudge : closing ? closer : onward;
    }
    return Meeting(edges, solid, bar, t, max(thickness, 1e-5), dim);
}

// Lamps glide along each bar as the carousel turns. 1 at one, and 0 between two.
float gliding_lamp(Carousel bars, float x, float number) {
    float glide = fract(0.22 * x + 0.13 * number - bars.turn / TAU) - 0.5;
    return square(square(1.0 - 4.0 * glide * glide));
}

// The light of the bar that stopped a ray.
vec3 metal_at(Carousel bars, Course ray, Meeting met, vec3 dir, float pixel_angle) {
    vec3 p = ray.from + ray.along * met.range;
    vec2 outward = p.yz * inversesqrt(length_sq(p.yz) + 1e-6);
    vec3 across = vec3(-bars.radius * bars.twist, outward.y, -outward.x) * ray.lean;
    vec3 offset = vec3(0.0, outward) * met.bar.offset.x + across * met.bar.offset.y;
    float blur = min(pixel_angle * abs(met.range) / met.thickness, 1.0);
    // The tunnel's near coils are out of focus, or their stripes would flicker as they pass.
    blur = max(blur, 0.125 * saturate(2.5 * bars.starlight) * ease(5.0, 2.5, met.range));
    return met.dim * copper_shade(copper_color(met.bar.number), bars.axes * offset / met.thickness,
                                  dir, blur, gliding_lamp(bars, p.x, met.bar.number), bars.axes[0],
                                  bars.starlight * copper_surge(p.x));
}

// The bars that a ray meets, premultiplied.
vec4 copper_bars(Carousel bars, vec3 origin, vec3 dir, float pixel_angle) {
    Course ray = course_through(bars, origin, dir);
    Meeting met = follow(bars, ray, dir.z, pixel_angle);
    vec4 metal = vec4(metal_at(bars, ray, met, dir, pixel_angle), 1.0);
    return met.solid ? met.edges + metal * (1.0 - met.edges.a) : met.edges;
}
