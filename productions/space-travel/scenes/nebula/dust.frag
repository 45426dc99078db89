// The dust: light in rgb, and in a the transmittance of what lies behind.
//
// Density rises exponentially through a thin skin, and the cluster's light dies away in that skin.
// Between two samples both have closed forms, so the edge is crisp however long the step, and it
// brightens by itself wherever a ray grazes it: that is the silver lining.
#include "field.glsl"
#include "lib/hash.glsl"
#include "lib/volume.glsl"

uniform sampler3D detail;
uniform sampler2D spans, gathered_gas;
uniform int dust_steps;
uniform float stride_scale;  // Below 1 for a finer march.
uniform float flare;         // The cluster's answer to the music, about 1.
uniform float dust = 1.0;    // [0, 4] Density of the dust
uniform float scatter = 0.3; // [0, 0.9] How strongly the dust scatters light forward
uniform float rim = 1.0;     // [0, 4] Brightness of the ionised edges

struct Dust {
    float height; // Above the surface, in thicknesses of the skin.
    float skin;
    float direct, fill, wisp;
};

Dust dust_at(vec3 p, float footprint) {
    vec4 baked = field_at(p);
    vec3 wind = wind_space(p);
    vec4 coarse = textureLod(detail, wind / 37.0, 0.0) - 0.5;
    vec3 drift = vec3(0.0, 0.006 * time, 0.0) + 0.07 * coarse.gra;
    vec4 fine = (textureLod(detail, wind / 10.3 + drift, 0.0) - 0.5) * ease(1.1, 0.1, footprint);
    float above = baked.r - 6.0 * coarse.r - 2.1 * fine.r;
    vec2 facing = exp2(vec2(4.5, 3.6) * coarse.gb + vec2(4.0, 3.2) * fine.gb);

    // The light presses its side into a hard front, while the lee trails off in veils.
    float skin = mix(0.5, 0.1, saturate(2.0 * baked.g + 2.0 * coarse.g)) + 0.25 * footprint;
    float wisp = square(max(0.3 + 3.0 * coarse.a + 2.0 * fine.a, 0.0)) *
                 square(saturate(1.0 - baked.r / DETAIL_REACH));
    return Dust(above / skin, skin, baked.g * facing.x, baked.b * facing.y, wisp);
}

// The mean of exp(-x) as x runs evenly from `from` to `to`.
vec3 mean_decay(vec3 from, vec3 to) {
    vec3 gap = abs(to - from) + 0.002;
    return exp(-min(from, to)) * (1.0 - exp(-gap)) / gap;
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec2 uv = pixel / resolution;
    vec2 span = texelFetch(spans, ivec2(uv * vec2(textureSize(spans, 0))), 0).rg;
    float angle = camera_pixel_angle(), t = span.x, stride = 0.0, jitter = pixel_jitter(pixel);

    vec4 lit = vec4(0.0); // Gathered: the ionised front, direct light, fill light and wisps.
    float through = 1.0, depth = 0.0, last_height = 8.0, last_column = 0.0;
    for (int i = 0; i < dust_steps && t < span.y && through > 0.02; i++) {
        Dust here = dust_at(camera_eye + t * dir, angle * t);
        float height = max(here.height, -2.5), column = exp(-height);
        float fall = last_height - height;
        float mean_column = abs(fall) > 0.02 ? (column - last_column) / fall : column;
        float thickness = dust * stride * mean_column * 0.3 / here.skin;

        // How deep each light reaches: the front is thinnest.
        const vec3 OPACITY = vec3(7.0, 0.9, 0.0);
        vec3 caught = through * thickness *
                      mean_decay(OPACITY * last_column, OPACITY * column + thickness);
        lit += vec4(caught * vec3(here.direct, here.direct, here.fill),
                    through * min(stride, 2.0) * here.wisp * here.direct);
        depth += caught.z * t;
        through *= exp(-thickness);

        last_height = height, last_column = column;
        stride = stride_scale * (here.skin * (0.7 * max(height, 0.0) + 0.9) + 0.004 * float(i * i));
        stride *= i == 0 ? 0.3 + 0.7 * jitter : 1.0;
        t += stride;
    }
    float cover = 1.0 - through;
    depth /= max(cover, 1e-4);
    // A ray that ran out of steps, or of light, is deep in the dust.
    through = t < span.y ? 0.0 : through;

    vec3 at = camera_eye + depth * dir;
    float phase = flare * henyey_greenstein(dot(dir, normalize(cluster - at)), scatter);
    float heat = ease(-70.0, 40.0, at.y);
    vec3 light = rim * phase * lit.x * mix(vec3(2.4, 1.0, 0.25), vec3(3.6, 2.9, 2.0), heat) +
                 phase * lit.y * vec3(0.55, 0.2, 0.05) +
                 lit.z * vec3(0.075, 0.028, 0.012) +
                 rim * flare * lit.w * vec3(0.012, 0.03, 0.035);
    // The far floor melts into the sky.
    float present = ease(FAR, 0.55 * FAR, depth);
    light += cover * 0.5 * gas_light(textureLod(gathered_gas, uv, 0.0), dir, depth);
    return mix(VOLUME_CLEAR, vec4(light, through), present);
}
