// The flooded flats round the citadel, laid over the land: mud, and dykes that ring the keep.
#include "common/detail.glsl"
#include "kit/weather.glsl"
#include "kit/layer.glsl"
#include "kit/noise_volume.glsl"
#include "kit/shadow.glsl"

uniform sampler2D land, land_depth;
uniform float cloud_gap = 0.0; // [0, 1] How far they part round the sun

// How much of a pixel, `blur` metres across the line, a dyke covers at `off` metres from it.
float dyke(float off, float width, float blur) {
    return saturate((0.5 * (width + blur) - abs(off)) / blur) * min(width / blur, 1.0);
}

// Rings and spokes. `blur` is the pixel's width and its length on the ground.
float dykes(vec2 p, vec2 blur, float wear) {
    const float SPACING = 190.0, SPOKE = TAU / 22.0;
    float radius = length(p), bearing = atan(p.x, p.y + 1e-3) / SPOKE;
    float ring = SPACING * (fract(radius / SPACING + 0.4 * floor(bearing + 0.5)) - 0.5);
    float spoke = radius * SPOKE * (fract(bearing) - 0.5);
    return max(dyke(ring, 14.0 * wear, blur.y), dyke(spoke, 9.0 * wear, 2.5 * blur.x));
}

// The water mirrors what stands as far off as the keep. `ripple` moves the image up and down.
vec3 mirrored(vec3 p, vec3 dir, float ripple) {
    vec4 image = camera_matrix * vec4(p + length(p.xz) * vec3(dir.x, ripple - dir.y, dir.z), 1.0);
    vec2 at = clamp(0.5 + 0.5 * image.xy / max(image.w, 1.0), 0.0, 0.999) * resolution;
    return layer_over(at, texelFetch(land, ivec2(at), 0).rgb);
}

struct Flats {
    float wet;     // The share of the pixel that is water.
    float damp;    // 1 at the water's edge.
    float clods;   // Near 0.
    float patches; // From 0 to 1.
};

Flats flats_at(vec2 p, vec2 blur) {
    // Seen from near, the banks are a few paces wide. From afar, only the great shoals show.
    bool near = camera_eye.y < 20.0;
    float scale = near ? 16.0 : 1100.0, flood = near ? 0.52 : 0.63;
    vec2 shoals = volume_noise(vec3(p / scale, 0.5));
    float clods = volume_noise(vec3(p / (0.13 * scale), 0.8)).y - 0.5;
    clods *= ease(0.03, 0.002, blur.y / scale);
    float island = 0.3 * ease(900.0, 450.0, length(p)); // The town stands on it.
    float above_water = shoals.x + 0.2 * clods + island - flood;

    // Where the shores are too fine to draw, the water blurs to its mean.
    float edge = 0.004 + blur.y / scale;
    float wet = mix(0.7 - 2.0 * island, ease(edge, -edge, above_water), ease(0.2, 0.03, edge));
    float wear = max(0.3 + shoals.y + 2.5 * clods, 0.0);
    wet *= 1.0 - dykes(p, blur, wear) * ease(1450.0, 1350.0, length(p));
    return Flats(wet, ease(0.08, 0.0, above_water), clods, shoals.y);
}

vec3 soil_light(vec3 p, Flats here) {
    vec3 light = 0.12 * haze_color + 0.02 * cloud_gap * sun_color * shadow_in_air(p);
    float sheen = here.damp * saturate(0.3 + 3.0 * here.clods);
    return light * (here.patches * (1.0 + 2.0 * here.clods) + sheen);
}

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float reach = camera_z(texelFetch(land_depth, ivec2(pixel), 0).r) / dot(dir, camera_basis[2]);
    vec3 p = camera_eye + dir * reach;
    Flats here = flats_at(p.xz, reach * detail_angle() / vec2(1.0, max(-dir.y, 1e-3)));

    vec3 water = 1.1 * exp(2.0 * dir.y) * mirrored(p, dir, 0.03 * here.clods);
    vec3 light = mix(soil_light(p, here), water, here.wet);
    float trodden = ease(2000.0, 1600.0, length(p.xz)) * ease(2.0, 0.5, p.y);
    return trodden * vec4(hazed(light, camera_eye, dir, reach), 1.0);
}
