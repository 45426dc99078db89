// The dust and its veils: light in rgb, and in a the transmittance of what lies behind.
//
// Density rises exponentially through a thin skin, and the cluster's light dies away in that skin.
// Between two samples both have closed forms, so the edge is crisp however long the step, and it
// brightens by itself wherever a ray grazes it: that is the silver lining.
#include "field.glsl"
#include "lib/volume.glsl"

uniform sampler3D detail;
uniform sampler2D spans, gathered_gas, far_veil, near_veil;
uniform vec2 veil_planes; // Their z.
uniform int dust_steps;
uniform float stride_scale;  // Below 1 for a finer march.
uniform float flare;         // The cluster's answer to the music, about 1.
uniform float dust = 1.0;    // [0.2, 4] Density of the dust
uniform float scatter = 0.4; // [0, 0.9] How strongly the dust scatters light forward
uniform float rim = 1.0;     // [0, 4] Brightness of the ionised edges

struct Dust {
    float height; // Above the surface, in thicknesses of the skin.
    float skin;
    vec2 light; // From the cluster, and from the gas.
};

Dust dust_at(vec3 p, float footprint) {
    vec4 baked = field_at(p);
    vec3 wind = wind_space(p);
    vec4 coarse = textureLod(detail, wind / 43.0, 0.0) - 0.5;
    vec3 drift = vec3(0.0, 0.004 * time, 0.0) + 0.03 * coarse.rar;
    vec4 fine = (textureLod(detail, wind / 12.3 + drift, 0.0) - 0.5) * ease(1.0, 0.1, footprint);
    float above = baked.r - clamp(6.0 * coarse.r, -1.8, 1.7) - 1.9 * fine.r;
    vec2 facing = exp2(vec2(5.5, 3.8) * coarse.gb + vec2(4.5, 3.4) * fine.gb);

    // The light presses its side into a hard front, while the lee trails off in smoke.
    float skin = mix(0.28, 0.06, saturate(1.6 * baked.g + 4.0 * coarse.a)) + 0.35 * footprint;
    // Even in shadow a little light bounces in, and picks out the crests.
    vec2 bounced = vec2(0.04 * baked.b, 0.08);
    return Dust(above / skin, skin, (baked.gb + bounced) * facing);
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
    const float DEEPEST = -2.5, OPAQUE = 0.04;
    Gathered ray = Gathered(vec3(0.0), 1.0, 0.0);
    Dust last = Dust(8.0, 1.0, vec2(0.0));
    float angle = camera_pixel_angle(), t = span.x, stride = 0.0, last_column = 0.0;
    for (int i = 0; i < dust_steps && t < span.y && ray.through > OPAQUE; i++) {
        Dust here = dust_at(camera_eye + t * dir, angle * t);
        float height = max(here.height, DEEPEST), column = exp(-height);
        float fall = last.height - height;
        float mean_column = abs(fall) > 0.02 ? (column - last_column) / fall : column;
        float thickness = dust * stride * mean_column * 0.3 / here.skin;
        vec2 reached = mean_decay(OPACITY * last_column, OPACITY * column + thickness);
        vec3 caught = ray.through * vec3(thickness * reached, 1.0 - exp(-thickness));

        // The light is read where the step meets the skin.
        float meeting = clamp((last.height - 0.3) / max(last.height - here.height, 1e-3), 0.5, 1.0);
        ray.light += caught * mix(last.light, here.light, meeting).xxy;
        ray.depth += caught.z * (t - stride * (1.0 - meeting));
        ray.through -= caught.z;

        last = Dust(height, here.skin, here.light);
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

// Lays the veil in the plane `z` among what is there: before it, or behind dust at `depth`.
vec4 add_veil(vec4 layer, sampler2D picture, float z, vec3 dir, float depth, float cover) {
    float t = (z - camera_eye.z) / min(dir.z, -0.05);
    vec4 veil = texture(picture, field_uvw(camera_eye + t * dir).xy);
    float shown = ease(10.0, 45.0, t) * ease(FAR, 0.6 * FAR, t) *
                  (1.0 - cover * ease(t + 24.0, t - 6.0, depth));
    vec3 light = flare * veil.rgb * veil.rgb;
    return mix(layer, vec4(light, 0.0) + layer * veil.a, shown);
}

// The finest detail is read once, where the ray ended. It roughens the light and frays the edge.
Gathered roughen(Gathered ray, vec3 at) {
    vec4 grain = (textureLod(detail, wind_space(at).zyx / 5.3, 0.0) - 0.5) *
                 ease(0.26, 0.04, camera_pixel_angle() * ray.depth);
    float through = pow(max(ray.through, 1e-9), exp2(3.0 * grain.r));
    float cover_gained = (1.001 - through) / (1.001 - ray.through);
    vec3 light = ray.light * cover_gained * exp2(2.5 * grain.ggb + 0.8 * grain.r);
    return Gathered(light, through, ray.depth);
}

// From ember red at the pillars' feet to silver at their heads.
vec3 dust_color(vec3 light, vec3 at, vec3 dir) {
    float phase = flare * henyey_greenstein(dot(dir, normalize(cluster - at)), scatter);
    float heat = ease(-60.0, 40.0, at.y);
    return rim * phase * light.x * mix(vec3(1.9, 0.7, 0.15), vec3(3.0, 2.2, 1.3), heat) +
           phase * light.y * vec3(0.11, 0.03, 0.008) +
           light.z * mix(vec3(0.019, 0.0065, 0.004), vec3(0.017, 0.008, 0.006), heat);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    vec2 uv = pixel / resolution;
    Gathered ray = march(dir, texelFetch(spans, ivec2(uv * vec2(textureSize(spans, 0))), 0));
    vec3 at = camera_eye + ray.depth * dir;
    ray = roughen(ray, at);

    // Far dust melts into the gas.
    float cover = 1.0 - ray.through;
    vec3 light = dust_color(ray.light, at, dir) +
                 cover * 0.7 * gas_light(textureLod(gathered_gas, uv, 0.0), dir, ray.depth);
    vec4 layer = mix(VOLUME_CLEAR, vec4(light, ray.through), ease(FAR, 0.5 * FAR, ray.depth));
    layer = add_veil(layer, far_veil, veil_planes.x, dir, ray.depth, cover);
    return add_veil(layer, near_veil, veil_planes.y, dir, ray.depth, cover);
}
