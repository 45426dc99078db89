// Marches the dust, at a fraction of the frame's size. r: light from its ionised front. g: light
// from its body. b: its distance, less the origin's, which keeps half floats fine where the pillars
// stand. All are multiplied by a: its cover.
//
// Density rises exponentially through a thin skin, and the cluster's light dies away in that skin.
// Between two samples both have closed forms, so the edge is crisp however long the step, and it
// brightens by itself wherever a ray grazes it: that is the silver lining.
#include "field.glsl"

uniform sampler3D detail;
uniform sampler2D spans;
uniform int dust_steps;
uniform float stride_scale; // Below 1 for a finer march.
uniform float dust = 1.0;   // [0.2, 4] Density of the dust

const float OPAQUE = 0.04; // A ray ends when it carries no more light than this.

struct Dust {
    float height; // Above the surface, in thicknesses of the skin.
    float skin;
    float haze; // Per unit of length.
    vec2 light; // From the cluster, and from the gas.
};

Dust dust_at(vec3 p, float t) {
    vec4 baked = field_at(p);
    vec3 drift = vec3(0.0, 0.001 * time, 0.0);
    vec4 relief = textureLod(detail, wind_space(p) / 40.0 + drift, 0.0) - 0.5;
    float above = baked.r - clamp(7.0 * relief.r, -2.0, 2.1);
    vec2 facing = exp2(vec2(7.0, 5.0) * relief.gb);

    // The light presses its side into a hard front, while the lee trails off in smoke.
    float skin = mix(0.24, 0.08, saturate(1.2 * baked.g + 4.0 * relief.a)) + 0.0009 * t;
    float haze = 0.075 * ease(DETAIL_REACH, 0.8, baked.r) * saturate(0.45 - 5.0 * relief.a);
    // Even in shadow a little light bounces in, and picks out the crests.
    vec2 bounced = vec2(0.09 * baked.b, 0.05);
    return Dust(above / skin, skin, haze, (baked.gb + bounced) * facing);
}

// The mean of exp(-x) as x runs evenly from `from` to `to`, to within 8%.
vec2 mean_decay(vec2 from, vec2 to) {
    vec2 gap = abs(to - from);
    return exp(-min(from, to)) * inversesqrt(1.0 + gap * (0.6 + gap));
}

struct Gathered {
    vec3 light; // In the ionised front, scattered from the cluster, and scattered from the gas.
    float through, depth;
};

// `span` is as span.frag gives it.
Gathered march(vec3 dir, vec4 span) {
    const vec2 OPACITY = vec2(9.0, 1.0); // To the light that ionises, and to the rest.
    const float DEEPEST = -2.5;
    Gathered ray = Gathered(vec3(0.0), 1.0, 0.0);
    Dust last = Dust(8.0, 1.0, 0.0, vec2(0.0));
    float t = span.x, stride = 0.0, last_column = 0.0;
    for (int i = 0; i < dust_steps && t < span.y && ray.through > OPAQUE; i++) {
        Dust here = dust_at(camera_eye + t * dir, t);
        float height = max(here.height, DEEPEST), column = exp(-height);
        float fall = last.height - height;
        float mean_column = abs(fall) > 0.02 ? (column - last_column) / fall : column;
        float thickness = dust * stride * (mean_column * 0.3 / here.skin + here.haze);
        vec2 reached = mean_decay(OPACITY * last_column, OPACITY * column + thickness);
        vec3 caught = ray.through * vec3(thickness * reached, 1.0 - exp(-thickness));

        // The light is read where the step meets the skin.
        float meeting = clamp((last.height - 0.3) / max(last.height - here.height, 1e-3), 0.5, 1.0);
        // Haze is too thin to hold much of a front.
        caught.x *= 1.0 - dust * stride * here.haze / (1.15 * thickness + 1e-6);
        ray.light += caught * mix(last.light, here.light, meeting).xxy;
        ray.depth += caught.z * (t - stride * (1.0 - meeting));
        ray.through -= caught.z;

        last = Dust(height, here.skin, here.haze, here.light);
        last_column = column;
        float haste = 0.9 + 3.0 * (1.0 - ray.through);
        stride = stride_scale * here.skin * (0.5 * max(height, 0.0) + haste + 0.05 * float(i));
        t += stride;
        if (t > span.z && t < span.w) {
            t = span.w;
            stride = 0.0;
        }
    }
    ray.depth /= max(1.0 - ray.through, 1e-4);
    // A ray that ran out of steps, or of light, is deep in the dust.
    if (t < span.y) return Gathered(ray.light, 0.0, mix(ray.depth, t, ray.through));
    return ray;
}

vec4 scene(vec2 pixel) {
    const float SCATTERED = 1.6; // The cluster's light in the body, against the gas's.
    ivec2 block = ivec2(pixel / resolution * vec2(textureSize(spans, 0)));
    Gathered ray = march(camera_ray(pixel), texelFetch(spans, block, 0));
    float cover = min((1.0 - ray.through) / (1.0 - OPAQUE), 1.0);
    return vec4(ray.light.x, SCATTERED * ray.light.y + ray.light.z,
                (ray.depth - length(camera_eye)) * cover, cover);
}
