// Seven copper bars, which circle one axis and so pass before and behind each other. Twisted, they
// make a helix, which can be seen from any side or from within.
#pragma once
#include "lib/maths.glsl"

const float BARS = 7.0;
const float OUTLINE = 0.07; // The brightness of a bar's edge, which mirrors the dark behind it.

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

// Polished metal, which mirrors a hard horizon with dark land below it, and lamps that glide along
// it. `offset` is where the ray passes the bar's middle, and `blur` a pixel, both in its radii.
vec3 copper_shade(vec3 tint, vec3 offset, vec3 dir, float blur, float lamp, vec3 to_star,
                  float starlight) {
    float bulge = sqrt(max(1.0 - length_sq(offset), 0.0));
    vec3 mirrored = dir + 2.0 * bulge * (offset - bulge * dir);
    float height = mirrored.y - 0.25 * mirrored.x * dir.x - 0.05, soft = 1.5 * blur + 0.008;
    float sky = 0.13 + (0.7 + 1.3 * lamp) * square(square(saturate(1.0 - 0.8 * height)));
    float land = 0.02 + 0.26 * square(saturate(-0.9 * height));
    float strip = saturate((0.05 - abs(height - 0.62)) / soft + 0.5) * 0.1 / (0.1 + soft);
    float glare = square(ease(0.22 + soft, 0.0, height)) * 0.1 / (0.1 + soft);
    vec3 metal = mix(tint * land, tint * sky + (tint + 0.4) * glare * (0.3 + 2.5 * lamp),
                     ease(-soft, soft, height)) +
                 (tint + 0.25) * strip * (0.15 + 3.0 * lamp * lamp);

    // In the tunnel it mirrors the other coils, and the star.
    float starward = dot(mirrored, to_star);
    float across = abs(fract(0.75 * starward + 0.4 * height + 0.25 * lamp) - 0.5);
    float coil = ease(0.17 + soft, 0.17 - soft, across) * (0.25 + 30.0 * square(0.17 - across));
    coil = mix(coil, 0.15, square(saturate(2.5 * soft)));
    vec3 coils = 0.3 * metal + coil * (metal + 0.9 * tint + 0.1 * tint.brg * coil);
    metal = mix(metal, coils, saturate(4.0 * starlight));
    float streak = square(ease(0.65 - soft, 1.0, starward));
    metal += starlight * streak * (0.6 * tint + (tint + vec3(0.5, 0.9, 1.7)) * square(streak));
    float inside = 1.0 - length(offset) - 0.5 * blur;
    return mix(OUTLINE * tint, metal, ease(0.0, 0.25 + 1.5 * blur, inside));
}

// The star's light comes down the bars in surges, one to a beat.
float copper_surge(float x) {
    float phase = 2.0 * fract(0.25 * x + beat) - 1.0;
    return 0.7 + 0.6 * square(square(1.0 - phase * phase));
}

// Where a ray is, against the bar that is nearest to it.
struct Passing {
    float number;
    vec2 offset; // From that bar's middle: outward, and across it round the cylinder.
    vec2 rate;   // How that changes along the ray.
    float ahead; // How much farther on the ray comes closest to it: one step of Newton's method.
};

// `lean` is the cosine of the angle between the bars and their axis.
Passing passing_at(Carousel bars, vec3 p, vec3 dir, float lean) {
    float inverse = inversesqrt(length_sq(p.yz) + 1e-6), across = bars.radius * lean;
    float lag = bars.turn + bars.twist * p.x - 3.0 * bars.gap - atan(p.y, p.z + 1e-9);
    lag -= TAU * round(lag / TAU);
    float place = clamp(round(lag / bars.gap), -3.0, 3.0);
    float spin = (p.z * dir.y - p.y * dir.z) * inverse * inverse;
    vec2 offset = vec2(1.0 / inverse - bars.radius, across * (place * bars.gap - lag));
    vec2 rate = vec2(dot(p.yz, dir.yz) * inverse, across * (spin - bars.twist * dir.x));
    // Where the ray runs along a bend, the curvature nears zero, and a floor keeps the step short.
    vec2 bend = spin * vec2(spin * bars.radius, -2.0 * lean * rate.x);
    float curving = max(length_sq(rate) + dot(offset, bend), 0.5 * length(offset) * bend.x) + 1e-3;
    return Passing(place + 3.0, offset, rate, -dot(offset, rate) / curving);
}

// The bars that a ray meets, premultiplied.
vec4 copper_bars(Carousel bars, vec3 origin, vec3 dir, float pixel_angle) {
    const float SHADOW = 1.9;   // How far from its middle a bar shades others, in its radii.
    const float SETTLED = 0.04; // Within this, a straight line finds the closest approach.
    const float TRUSTED = 0.16; // The longest step toward it.
    vec3 from = (origin - bars.centre) * bars.axes, along = dir * bars.axes;
    float lean = inversesqrt(1.0 + square(bars.radius * bars.twist));

    // The bars lie in a hollow cylinder, and the ray is followed only through its wall.
    float wall = SHADOW * bars.thickness, inward = inversesqrt(length_sq(along.yz) + 1e-6);
    float middle = -dot(from.yz, along.yz) * inward * inward;
    float miss_sq = length_sq(from.yz + middle * along.yz);
    float outer = sqrt(max(square(bars.radius + wall) - miss_sq, 0.0)) * inward;
    float inner = sqrt(max(square(bars.radius - 0.5 * wall) - miss_sq, 0.0)) * inward;
    // A stride that ends only just in the hollow may have overshot a bar, and looks back for it.
    float deep = sqrt(max(square(bars.radius - 0.9 * wall) - miss_sq, 0.0)) * inward;
    vec2 ends = (bars.ends - from.x) * along.x / (along.x * along.x + 1e-8);
    float last = min(middle + outer, abs(along.x) < 1e-3 ? 1e3 : max(ends.x, ends.y));
    float t = max(middle - outer + min(0.5 * wall * inward, 0.5 * outer), 0.0), done = -1.0;

    vec4 edges = vec4(0.0);  // Of the bars that the ray only brushes.
    vec2 shadow = vec2(0.0); // The deepest that those cast, and that bar's range.
    Passing bar = Passing(0.0, vec2(0.0), vec2(0.0), 0.0);
    float thickness = 0.0, dim = 0.0, tries = 0.0;
    bool solid = false;
    // Stride from bar to bar. At one that the ray has not yet `done` with and may touch, close in
    // on the nearest approach, and there take its cover.
    for (int i = 0; i < 48 && t < last && !solid; i++) {
        if (tries == 0.0 && t > middle - deep && t < middle + inner) t = middle + inner;
        bar = passing_at(bars, from + along * t, along, lean);
        float stride = min(0.6 * bars.gap * bars.radius * lean / (abs(bar.rate.y) + 1e-3),
                           0.45 * bars.radius * inward);
        bool near = abs(bar.ahead) < 1.5 * stride || length_sq(bar.offset) < wall * wall;
        bool fresh = t + bar.ahead > done && near &&
                     length_sq(bar.offset + bar.rate * bar.ahead) < 1.5 * wall * wall;
        fresh = fresh || tries > 0.0;
        bool closing = fresh && abs(bar.ahead) > SETTLED && tries < 8.0;
        float nudge = clamp(bar.ahead, -SETTLED, SETTLED), x = from.x + along.x * (t + nudge);
        bar.offset += bar.rate * nudge;

        float taper = saturate(min(x - bars.ends.x, 0.3 * (bars.ends.y - x)));
        thickness = bars.thickness * taper * (2.0 - taper) + 1e-5;
        float miss = length(bar.offset), blur = pixel_angle * abs(t) + 1e-5;
        bool passes = fresh && !closing && t > 0.0;
        float cover = passes ? clamp((thickness - miss) / blur + 0.5, 0.0, thickness / blur) : 0.0;
        dim = (1.0 - 0.9 * shadow.x * saturate(8.0 * (t - shadow.y))) /
              (1.0 + square(max(t * dir.z * dir.z - bars.focus, 0.0) / bars.radius));
        solid = cover >= 1.0;
        vec4 outline = vec4(OUTLINE * dim * copper_color(bar.number), 1.0);
        if (!solid) edges += outline * cover * (1.0 - edges.a);
        float shade = passes ? ease(SHADOW, 0.7, miss / thickness) : 0.0;
        if (shade > shadow.x) shadow = vec2(shade, t);

        if (passes) done = t + 3.0 * SETTLED;
        tries = closing ? tries + 1.0 : 0.0;
        float closer = t + clamp(bar.ahead, -TRUSTED, TRUSTED);
        t = solid ? t + nudge : closing ? closer : max(t, done - 3.0 * SETTLED) + stride;
    }

    vec3 p = from + along * t;
    vec2 outward = p.yz * inversesqrt(length_sq(p.yz) + 1e-6);
    vec3 offset = vec3(0.0, outward) * bar.offset.x +
                  vec3(-bars.radius * bars.twist, outward.y, -outward.x) * lean * bar.offset.y;
    float glide = fract(0.22 * p.x + 0.13 * bar.number - bars.turn / TAU) - 0.5;
    float blur = min(pixel_angle * abs(t) / max(thickness, 1e-5), 1.0);
    // The tunnel's near coils are out of focus, or their stripes would flicker as they pass.
    blur = max(blur, 0.125 * saturate(2.5 * bars.starlight) * ease(5.0, 2.5, t));
    vec3 metal = copper_shade(copper_color(bar.number), bars.axes * offset / max(thickness, 1e-5),
                              dir, blur, square(square(1.0 - 4.0 * glide * glide)), bars.axes[0],
                              bars.starlight * copper_surge(p.x));
    return solid ? edges + vec4(metal * dim, 1.0) * (1.0 - edges.a) : edges;
}
