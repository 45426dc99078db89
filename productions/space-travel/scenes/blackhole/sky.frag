// What lies behind the disc: the lensed sky, the thin gas about the hole, and the shadow.
#include "gas.glsl"
#include "kit/sky.glsl"

uniform float stars;

// The galaxy's band lies behind the hole, which draws it out into a ring. It is graded cold, to set
// off the disc.
vec3 background(vec3 heading) {
    vec3 dir = vec3(rotate(heading.xy, -0.75), -heading.z);
    vec4 band = sky_band(dir);
    // The lens magnifies the band past its own detail, so the gas map lends it more.
    vec4 lace = texture(gas_map, dir.xy * 1.6 / (1.0 + abs(dir.z)));
    float level = band.g * exp2(4.5 * (lace.r - 0.5) + 2.2 * lace.g - 2.0);
    vec3 glow = level * mix(vec3(0.13, 0.2, 0.75), vec3(0.3, 0.65, 1.2), saturate(14.0 * level));
    return (glow + sky_stars(dir, camera_focal, band.a) * vec3(0.9, 1.1, 1.5)) * stars;
}

// The lit gas along a ray that passes the hole at `impact`.
vec3 haze(float impact, float tilt) {
    float height = impact * sqrt(max(1.0 - tilt * tilt, 0.0)), outward = impact / outer_radius;
    float glow = 0.6 * exp(-9.0 * outward) + 1.8 * exp(-1.25 * height - 4.2 * outward);
    vec3 tint = mix(vec3(0.8, 0.09, 0.015), vec3(0.08, 0.4, 1.9), ease(-0.2, 0.6, doppler * tilt));
    return disc * tint * glow * ease(0.6 * inner_radius, 1.8 * inner_radius, impact);
}

vec3 scene(vec2 pixel) {
    Ray ray = ray_toward(camera_ray(pixel));
    Orbit orbit = ray.orbit;
    // The sky's images crowd without end toward the shadow, so the last pixels of them fade out.
    float edge = ease(0.0, 2.0, (orbit.impact - CRITICAL_IMPACT) / (pixel_change(orbit.impact) + 1e-9));
    return (background(ray_bearing(ray, orbit.end - orbit.start)) +
            haze(orbit.impact * lensing, ray.tilt)) * orbit.escapes * max(edge, 0.01);
}
