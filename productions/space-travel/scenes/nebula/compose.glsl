// Frays the marched dust with fine detail, colours it, and lays it over the gas and the far wall.
#pragma once
#include "dust_layer.glsl"
#include "field.glsl"
#include "lib/volume.glsl"
#include "wall.glsl"

uniform sampler2D wall, shafts, veil, fray;
uniform float scatter = 0.4; // [0, 0.9] How strongly the dust scatters light forward
uniform float rim = 1.0;     // [0, 4] Brightness of the ionised edges

// The tile is projected from a point on the camera's path, so it clings to the dust unstretched.
vec4 fray_from(vec3 projector, vec3 p, float depth) {
    const float TILES_A_RADIAN = 2.1;
    float range = distance(p, projector) + 0.1;
    vec2 uv = 2.0 * TILES_A_RADIAN * (p - projector).xy / (range + projector.z - p.z);
    float pixel = camera_pixel_angle() * TILES_A_RADIAN * depth / range;
    float level = log2(pixel * float(textureSize(fray, 0).x));
    return textureLod(fray, rotate(uv, 0.5) * vec2(1.0, 0.85), level) - 0.5;
}

// Dust that comes near gains `finer` detail, from a second point late on the path.
vec4 fray_at(vec3 p, float depth, float finer) {
    const vec3 EARLY = vec3(4.0, -38.0, 118.0), LATE = vec3(-22.0, 2.0, 34.0);
    vec4 detail = fray_from(EARLY, p, depth);
    float near = finer * ease(85.0, 45.0, depth);
    if (finer > 0.0) detail += near * (1.2 * fray_from(LATE, p, depth) - 0.3 * detail);
    return detail * mix(0.45, 1.0, ease(-75.0, -40.0, p.y)); // It would only graze the floor.
}

// Detail multiplies the odds that dust covers a pixel: cores stay solid, and haze turns to threads.
float frayed_cover(float cover, vec4 detail) {
    float odds = cover * sqrt(cover) * exp2(dot(detail.rgb, vec3(15.0, 4.0, 3.0)) + 0.6);
    return odds / (odds + square(1.0 - cover) + 1e-6);
}

// From ember red at the pillars' feet to silver at their heads. `light` is the front's and body's.
vec3 dust_color(vec2 light, vec4 detail, float cover, vec3 at, vec3 dir) {
    float toward = dot(dir, normalize(cluster - at));
    float phase = flare * henyey_greenstein(toward, scatter);
    float heat = ease(-60.0, 40.0, at.y);
    // Against the glare, all but the brightest of it sinks into silhouette.
    float glare = ease(0.9, 0.995, toward), dazzle = 1.1 * glare + 1.3 * (swell - 1.0);

    // A front is either alight or not, which gives its patches ragged borders.
    float front = light.x * exp2(4.0 * detail.g + 2.0 * detail.r);
    front *= rim * phase * mix(0.45 - 0.3 * glare, 1.1, ease(0.06, 0.22, front));
    float body = light.y * exp2(3.0 * detail.g + 0.8 * detail.r - dazzle);
    // Thin dust is brown, and only what stands on something denser burns white.
    vec3 burning = mix(vec3(1.9, 0.6, 0.12), vec3(2.5, 1.7, 1.05), heat * cover);
    return front * burning * mix(0.3, 1.0, cover) +
           body * mix(vec3(0.022, 0.0068, 0.004), vec3(0.013, 0.0068, 0.0054), heat);
}

// Lays the veil among what is there: before it, or behind dust at `depth`.
vec3 add_veil(vec3 light, vec3 dir, float depth, float cover) {
    float t = (VEIL_Z - camera_eye.z) / min(dir.z, -0.05);
    vec4 painted = textureLod(veil, field_uvw(camera_eye + t * dir).xy, 0.0);
    float shown = 1.0 - cover * ease(t + 28.0, t, depth);
    shown *= saturate(min(t / 60.0 - 0.35, 2.5 - 2.5 * t / FAR)); // Close to, it would be a blur.
    return mix(light, flare * painted.rgb * painted.rgb + light * painted.a, shown);
}

vec3 composed(vec2 pixel, float finer) {
    vec2 uv = pixel / resolution;
    vec3 dir = camera_ray(pixel);
    vec4 marched = textureLod(dust_layer, uv, 0.0);
    float depth = max(marched.b / max(marched.a, 1e-4) + length(camera_eye), 1.0);
    vec3 at = camera_eye + depth * dir;
    vec4 detail = fray_at(at, depth, finer);

    // The detail also drags the dust about, mostly along the wind.
    vec2 dragged = vec2(0.6, 0.8) * dot(detail.rgb, vec3(2.6, 1.5, 1.0)) +
                   vec2(1.3, -1.0) * detail.a;
    dragged /= max(depth, 55.0); // Any more would smear what is near.
    marched = textureLod(dust_layer, uv + dragged / vec2(frame_aspect(), 1.0), 0.0);
    vec2 mean = marched.rg / max(marched.a, 1e-4);
    float cover = frayed_cover(marched.a, detail) * ease(FAR, 0.5 * FAR, depth);

    // The marched gas is smooth, so it borrows the wall's grain. Far dust melts into it.
    vec4 glow = textureLod(shafts, uv, 0.0), painted = textureLod(wall, wall_uv(dir), 0.0);
    vec3 behind = glow.a * painted.rgb * painted.rgb + glow.rgb * (0.3 + 1.7 * painted.a);
    vec3 dust = dust_color(mean, detail, cover, at, dir) +
                glow.rgb * (0.008 + 0.7 * square(ease(115.0, 375.0, depth)));

    // Dust takes blue first, so its veils are brown.
    vec3 through = (1.0 - cover) * mix(vec3(1.0), vec3(1.2, 0.6, 0.3), sqrt(cover));
    vec3 light = cover * dust + through * behind;
    return add_veil(light, dir, depth, cover);
}
