// What lies behind the disc: the lensed sky, and the thin gas about the hole.
#include "backdrop.glsl"
#include "flow.glsl"
#include "kit/sky.glsl"
#include "pixel_change.glsl"
#include "ray.glsl"

uniform sampler2D backdrop;
uniform float stars;

// The galaxy's band lies behind the hole, which draws it out into a ring. It is graded cold, to set
// off the disc.
vec3 background(vec3 heading) {
    vec3 dir = vec3(rotate(heading.xy, -0.75), -heading.z);
    vec2 band = texture(backdrop, backdrop_uv(dir)).rg;
    float level = BACKDROP_PEAK * band.r * band.r;
    vec3 glow = level * mix(vec3(0.13, 0.2, 0.75), vec3(0.3, 0.65, 1.2), saturate(14.0 * level));
    return (glow + sky_stars(dir, camera_focal, band.g) * vec3(0.9, 1.1, 1.5)) * stars;
}

// The lit gas along a ray that passes the hole at `impact`.
vec3 haze(float impact, float tilt) {
    float height = impact * sqrt(max(1.0 - tilt * tilt, 0.0)), outward = impact / outer_radius;
    float glow = 0.6 * exp(-9.0 * outward) + 1.8 * exp(-1.25 * height - 4.2 * outward);
    vec3 tint = mix(vec3(0.8, 0.09, 0.015), vec3(0.08, 0.4, 1.9), ease(-0.2, 0.6, doppler * tilt));
    return disc * tint * glow * ease(0.6 * inner_radius, 1.8 * inner_radius, impact);
}

void main() {
    Ray ray = ray_toward(camera_ray(gl_FragCoord.xy));
    Orbit orbit = ray.orbit;
    vec3 light = background(ray_bearing(ray, orbit.end - orbit.start)) +
                 haze(orbit.impact * lensing, ray.tilt);
    // The sky's images crowd without end toward the shadow, so the last pixels of them are dimmed.
    float pixels_out = (orbit.impact - CRITICAL_IMPACT) / (pixel_change(orbit.impact) + 1e-9);
    frag_color = vec4(light * orbit.escapes * max(ease(0.0, 2.0, pixels_out), 0.01), 1.0);
}
