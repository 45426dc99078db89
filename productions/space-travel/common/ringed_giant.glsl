// The ringed giant, traced. It needs part_ringed_giant from "common/ringed_giant.h".
// To hang it in a sky, call ringed_giant_in_sky. The rest works in the planet's own space: it has
// radius 1 and is centred on zero, and the rings lie in y = 0 out to radius 2.33.
// Directions are unit length, `sun` points to the sun, and sunlit white is about 1.
// Nothing here takes derivatives, so it is safe in any branch.
#pragma once
#include "gas_giant.glsl"
#include "lib/volume.glsl"

uniform sampler2D ring_profile;

const float RINGS_FROM = 1.2, RINGS_TO = 2.4; // The span of the profile.
const vec3 GIANT_GLOW = vec3(1.0, 0.72, 0.42); // The hue of what the globe and rings reflect.

struct RingMatter {
    vec3 albedo;
    float share; // Of the stretch that is not gap. It keeps edges smooth at any slant.
    float depth; // Optical, straight through that share.
    float width; // Of the stretch.
};

// Averaged over `width`.
RingMatter ring_matter(float radius, float width) {
    const float SPAN = RINGS_TO - RINGS_FROM;
    const vec3 CLEAN_ICE = vec3(0.44, 0.53, 0.68), STAINED_ICE = vec3(1.0, 0.79, 0.56);
    float texels = width * float(textureSize(ring_profile, 0).x) / SPAN;
    vec4 profile = textureLod(ring_profile, vec2((radius - RINGS_FROM) / SPAN, 0.5), log2(texels));
    float within = saturate(0.5 - max(RINGS_FROM - radius, radius - RINGS_TO) / width);
    return RingMatter(profile.x * mix(CLEAN_ICE, STAINED_ICE, profile.y), profile.z * within,
                      -0.5 * log(max(1.0 - profile.w / max(profile.z, 1e-3), 1e-3)), width);
}

// Turns the gradient of something on a surface into its gradient across the rays that meet it.
vec3 gradient_across_rays(vec3 gradient, vec3 normal, vec3 dir) {
    float slant = dot(normal, dir);
    return gradient - normal * dot(gradient, dir) * slant / (slant * slant + 1e-7);
}

// The sunlight that reaches a point past the globe, whose air reddens the shadow's edge.
// That is widened by `blur`.
vec3 globe_shadow(vec3 point, vec3 sun, float blur) {
    float behind = max(-dot(point, sun), 0.0);
    float clearance = length(point + behind * sun) - 1.0, edge = 0.006 + 0.012 * behind;
    return smoothstep(edge * vec3(-1.0, -0.7, -0.4) - blur, edge * vec3(0.8, 1.0, 1.2) + blur,
                      vec3(clearance));
}

// The sunlight that reaches the globe through the rings.
float ring_shadow(GlobeHit globe, vec3 dir, vec3 sun) {
    const float SUN_WIDTH = 0.0012;
    float reach = -globe.normal.y * sun.y / (sun.y * sun.y + 1e-7);
    vec3 crossing = globe.normal + reach * sun;
    float radius = max(length(crossing), 1e-3);
    vec3 gradient = gradient_across_rays(crossing / radius, vec3(0.0, 1.0, 0.0), sun);
    float width = globe.pixel * length(gradient_across_rays(gradient, globe.normal, dir)) +
                  SUN_WIDTH * abs(reach) * length(gradient);
    width += 0.04 * ease(0.1, 0.0, globe.facing); // Light crosses a long stretch of the limb's air.
    RingMatter matter = ring_matter(radius, min(width + 1e-6, 0.2));
    float through = exp(-0.7 * matter.depth / (abs(sun.y) + 0.01));
    return reach > 0.0 ? mix(1.0, through, matter.share) : 1.0;
}

// What the rings cast on the globe. From the equator they are edge on, and from the poles they
// have set. At midnight the globe's own shadow hides much of them.
vec3 ringshine(vec3 normal, vec3 sun) {
    float sine = abs(normal.y), spread = (0.04 + sine) * square(1.0 - sine * sine);
    float face = normal.y * sun.y > 0.0 ? 1.0 : mix(1.0, 0.8, saturate(8.0 * sine));
    return vec3(0.68, 0.63, 0.74) * 0.085 * spread * face * (1.0 + 0.45 * dot(normal, sun));
}

// As giant_clouds, once the globe has turned by `spin`.
vec4 ringed_giant_clouds(GlobeHit globe, float spin) {
    const float FINENESS = 1.5; // The map goes round three times, not two.
    vec2 uv = giant_map_uv(globe.normal * vec3(1.0, -1.0, 1.0), spin);
    globe.pixel *= FINENESS;
    return giant_clouds(globe, FINENESS * (uv - 0.5) + 0.5);
}

// Butterscotch under haze, turning blue toward the poles.
vec3 ringed_giant_albedo(GlobeHit globe, vec4 clouds) {
    float tone = mix(clouds.w, clouds.x, 0.7) + 0.45 * (clouds.y - 0.5) +
                 0.2 * cos(8.0 * globe.normal.y);
    vec3 warm = mix(vec3(0.34, 0.17, 0.07), vec3(0.9, 0.71, 0.45), tone);
    vec3 cold = mix(vec3(0.04, 0.13, 0.25), vec3(0.34, 0.52, 0.62), tone);
    return mix(warm, cold, ease(0.42, 0.88, abs(globe.normal.y - 0.06) + 0.1 * (0.5 - tone)));
}

// The globe and its air, premultiplied.
vec4 ringed_giant_globe(GlobeHit globe, vec3 dir, vec3 sun, vec4 clouds) {
    const float AIR_HEIGHT = 0.0028;
    float sun_height = dot(globe.normal, sun), shadow = ring_shadow(globe, dir, sun);
    // Twilight carries a little past the terminator, and low light has lost its blue.
    float day = 0.03 * log(1.0 + exp(sun_height / 0.03));
    vec3 sunlight = shadow * day * exp(-vec3(0.01, 0.022, 0.04) / (day + 0.05));
    float forward = 1.6 * square(saturate(dot(dir, sun))); // Haze makes a crescent bright.
    sunlight *= 0.85 * (0.55 + 0.45 * globe.facing + forward);
    vec3 light = ringed_giant_albedo(globe, clouds) * (sunlight + ringshine(globe.normal, sun));

    float height = max(AIR_HEIGHT, globe.pixel);
    float above = exp(-max(globe.altitude, 0.0) / height) * AIR_HEIGHT / height;
    // Inward too it is spread over a pixel, or a dazzling limb would break into dashes.
    float facing = globe.facing * ease(0.0, -2.5, globe.altitude / globe.pixel);
    float slant = square(1.0 - facing) / (3.0 * facing + 0.04);
    float air = 1.0 - exp(-0.028 * above * slant);
    vec3 airlight = vec3(0.3, 0.52, 0.95) * ease(-0.14, 0.3, sun_height) * mix(0.15, 1.0, shadow) *
                    (0.55 + 0.45 * henyey_greenstein(dot(dir, sun), 0.55));
    // With the sun just behind it, the limb burns gold.
    airlight += vec3(1.0, 0.62, 0.3) * 0.12 * henyey_greenstein(dot(dir, sun), 0.88) *
                ease(-0.08, 0.05, sun_height);
    return vec4(mix(light * globe.cover, airlight, air), mix(globe.cover, 1.0, air));
}

// Light scattered once along a path of optical depth `view`, over which the depth toward the sun
// runs evenly from `sun_depth.x` to `sun_depth.y`. That covers both faces, and the inside too.
float scattered_once(float view, vec2 sun_depth) {
    float near = sun_depth.x, far = sun_depth.y + view, gap = abs(far - near) + 1e-3;
    return view * exp(-min(near, far)) * (1.0 - exp(-gap)) / gap;
}

// The rings at `point`, premultiplied. The ray runs through `path` times their thickness, and from
// `sunk.x` to `sunk.y`, where 0 is their sunlit face and 1 the other.
vec4 ring_light(vec3 point, vec3 dir, vec3 sun, RingMatter matter, float path, vec2 sunk) {
    float view = matter.depth * path, cover = 1.0 - exp(-view), toward = dot(dir, sun);
    vec2 sun_depth = sunk * matter.depth / (abs(sun.y) + 0.01);
    // Boulders throw light back, and the dust in thin stretches throws it forward.
    float dust = 0.25 + 0.5 * exp(-2.0 * matter.depth);
    vec3 forward = vec3(0.075, 0.095, 0.14) * henyey_greenstein(toward, 0.48) +
                   vec3(0.34, 0.2, 0.075) * henyey_greenstein(toward, 0.78);
    vec3 phase = 0.46 - 0.3 * toward + dust * forward;
    vec3 direct = matter.albedo * phase * scattered_once(view, sun_depth);
    // Light that has bounced from stone to stone goes deeper, and is stained more.
    vec3 diffuse = matter.albedo * GIANT_GLOW * 0.2 * scattered_once(view, 0.4 * sun_depth) *
                   (1.0 - exp(-2.0 * matter.depth));

    float radius_sq = max(length_sq(point), 1.0);
    float globe_phase = 0.5 + 0.5 * dot(point, sun) * inversesqrt(radius_sq);
    vec3 globeshine = matter.albedo * GIANT_GLOW * (0.1 + 0.06 * square(globe_phase)) / radius_sq;
    vec3 sunlight = globe_shadow(point, sun, min(matter.width, 0.2));
    return matter.share * vec4((direct + diffuse) * sunlight + globeshine * cover, cover);
}

// The rings' matter where a ray meets them at `point`, and a pixel is `pixel` wide.
RingMatter ring_matter_seen(vec3 point, vec3 dir, float pixel) {
    float radius = max(length(point.xz), 1e-3);
    vec3 outward = vec3(point.x, 0.0, point.z) / radius;
    float width = pixel * length(gradient_across_rays(outward, vec3(0.0, 1.0, 0.0), dir));
    return ring_matter(radius, clamp(1.2 * width, 1e-6, 2.0));
}

// Puts the globe and the rings, which the ray meets at `ring_range`, in their order.
vec4 globe_with_rings(GlobeHit globe, vec4 ball, vec4 rings, float ring_range) {
    return ring_range < globe.range ? rings + (1.0 - rings.a) * ball
                                    : ball + (1.0 - ball.a) * rings;
}

// The whole planet, premultiplied, along a ray from `origin`.
vec4 ringed_giant(vec3 origin, vec3 dir, vec3 sun, float pixel_angle) {
    GlobeHit globe = globe_hit(origin, dir, pixel_angle);
    float slant = max(abs(dir.y), 1e-4), range = abs(origin.y) / slant;
    vec3 point = origin + range * dir;
    vec4 rings = ring_light(point, dir, sun, ring_matter_seen(point, dir, range * pixel_angle),
                            origin.y * dir.y < 0.0 ? 1.0 / slant : 0.0,
                            origin.y * sun.y > 0.0 ? vec2(0.0, 1.0) : vec2(1.0, 0.0));
    vec4 ball = ringed_giant_globe(globe, dir, sun, ringed_giant_clouds(globe, 0.0));
    return globe_with_rings(globe, ball, rings, range);
}

// The same in any space, for a planet that lies `toward` the viewer's sky with its axis along
// `pole`. `size` is the sine of the globe's angular radius: below 0.42, outside the rings.
vec4 ringed_giant_in_sky(vec3 dir, vec3 sun, vec3 toward, vec3 pole, float size,
                         float pixel_angle) {
    vec3 side = normalize(cross(pole, toward));
    mat3 axes = mat3(side, pole, cross(side, pole));
    return ringed_giant(-toward * axes / size, dir * axes, sun * axes, pixel_angle);
}
