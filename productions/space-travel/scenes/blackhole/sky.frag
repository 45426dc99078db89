// What lies behind the disc: the lensed sky, and the thin gas about the hole.
#include "backdrop.glsl"
#include "flow.glsl"
#include "lib/stars.glsl"
#include "pixel_change.glsl"
#include "ray.glsl"

uniform sampler2D backdrop;
uniform float stars;

// Three layers of stars, which the lens leaves as points. The finest is the grain of the band, and
// is as bright as its `glow`.
vec3 star_cloud(vec3 dir, float glow, float crowding) {
    const float FINEST = 0.003, HALO = 0.018; // Screen units.
    float radius = max(FINEST, 1.6 * screen_pixel()), pixels = radius / screen_pixel();
    StarView view = star_view(dir, dFdx(dir) * pixels, dFdy(dir) * pixels, radius / camera_focal);
    Star bright = star_in_layer(view, 7.0, 0.75, 45.0, 0.14);
    vec3 points = 0.6 * star_point(bright) +
                  0.06 * star_point(star_in_layer(view, 41.0, 0.4 + 0.6 * crowding, 50.0, 0.12));
    Star grain = star_in_layer(view, 113.0, 0.3 + 0.4 * crowding, 16.0, 0.2);
    points += (0.014 + min(2.5 * glow, 0.12)) * star_point(grain);
    return (points * pow(FINEST / radius, 1.7) + 0.03 * star_halo(bright, HALO / radius)) *
           min(view.stretch, 12.0);
}

// The galaxy's band lies behind the hole, which draws it out into a ring. It is graded cold, to set
// off the disc.
vec3 background(vec3 heading) {
    vec3 dir = vec3(rotate(heading.xy, -0.75), -heading.z);
    vec2 band = textureLod(backdrop, backdrop_uv(dir), 0.0).rg;
    float level = BACKDROP_PEAK * band.r * band.r;
    vec3 glow = level * mix(vec3(0.08, 0.17, 0.9), vec3(0.6, 0.9, 1.5), min(4.0 * level, 1.0));
    return (glow + star_cloud(dir, level, band.g) * vec3(1.0, 1.1, 1.35)) * stars;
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
