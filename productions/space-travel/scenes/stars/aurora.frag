// The aurora round the gas giant's north pole, to be added.
#include "common/gas_giant.glsl"
#include "view.glsl"

flat in float night;

// A curtain of the aurora, at a `point` of it: a sharp green hem, and rays that fade to violet.
vec3 curtain(vec3 point) {
    vec2 around = normalize(point.xz + 1e-6);
    float folds = sin(9.0 * around.x + 0.9 * time + 1.5 * sin(7.0 * around.y - 0.6 * time));
    float rays = noise_value(vec2(60.0 * around.x + 5.0 * folds, 45.0 * around.y + time));
    float height = (length(point) - 1.018 - 0.009 * folds) / (0.011 + 0.02 * rays);
    float patches = square(0.6 + 0.4 * sin(6.0 * around.x - 2.0 * folds - time));
    vec3 glow = vec3(0.006, 0.24, 0.13) * exp(-abs(height)) +
                vec3(0.07, 0.006, 0.12) * exp(-0.7 * abs(height));
    return glow * ease(-0.7, 0.2, height) * (0.4 + rays) * patches *
           ease(1.14, 1.07, length(point));
}

// The curtains stand on an oval round the north pole, so they lie on a cone, which a ray crosses
// twice. The far ones show above the limb.
vec3 aurora(GlobeHit globe, vec3 origin, vec3 dir) {
    const vec3 CONE = vec3(1.0, -0.36, 1.0);
    float a = max(dot(dir * CONE, dir), 0.1), middle = -dot(origin * CONE, dir) / a;
    float half_chord = sqrt(max(middle * middle - dot(origin * CONE, origin) / a, 0.0));
    vec3 near = origin + (middle - half_chord) * dir, far = origin + (middle + half_chord) * dir;
    return (curtain(near) + curtain(far) * (1.0 - globe.cover)) * ease(0.0, 0.2, half_chord) *
           step(0.0, near.y);
}

void main() {
    vec3 origin = view_origin(), dir = view_ray(screen_point(gl_FragCoord.xy));
    GlobeHit globe = globe_hit(origin, dir, screen_pixel() * view_scale());
    frag_color = vec4(night * aurora(globe, origin, dir), 0.0);
}
