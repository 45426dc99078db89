// An eight-engined bomber, all of capsules: round for its bodies and flattened for its aerofoils.
#pragma once
#include "layout.glsl"
#include "lib/sdf.glsl"

// A capsule along x, pressed to an elliptical section that tapers from `root` to `tip` (half
// thickness, half chord). Dividing by its gradient makes the pressed field a distance again.
float aerofoil(vec3 p, float span, vec2 root, vec2 tip) {
    float along = clamp(p.x, 0.0, span);
    vec3 radii = vec3(0.5, mix(root, tip, along / span)), q = (p - vec3(along, 0.0, 0.0)) / radii;
    float pressed = length(q);
    return 0.85 * pressed * (pressed - 1.0) / (length(q / radii) + 1e-6);
}

// From the mouth of the nearer pod.
vec3 pod_space(vec3 p) {
    return p - pod_mouth(p.x < 0.5 * (POD_INNER + POD_OUTER) ? POD_INNER : POD_OUTER);
}

// From the mouth of the nearest engine.
vec3 engine_space(vec3 p) {
    vec3 q = pod_space(p);
    return vec3(abs(q.x) - 0.68, q.yz);
}

float engines(vec3 p) {
    vec3 q = engine_space(p), pod = pod_space(p);
    float cowl = sdf_capsule(q, vec4(0.0, 0.0, 0.7, 0.76), vec4(0.0, 0.0, 5.2, 0.46));
    float ducts = max(length(q.xy) - mix(0.52, 0.34, step(3.0, q.z)), 2.0 - abs(q.z - 2.9));
    float pylon = aerofoil(vec3(pod.y - 0.3, pod.x, pod.z - 1.7 * clamp(pod.y, 0.3, 1.7) - 2.9),
                           1.05, vec2(0.17, 2.2), vec2(0.14, 2.2));
    float spinner = sdf_capsule(q, vec4(0.0, 0.0, 0.2, 0.06), vec4(0.0, 0.0, 0.9, 0.24));
    return min(min(sdf_subtract_smooth(cowl, ducts, 0.08), spinner), 0.6 * pylon);
}

float fuselage(vec3 p) {
    p.x *= 1.15;
    float nose = sdf_capsule(p, vec4(0.0, -0.3, -21.9, 1.15), vec4(0.0, -0.05, -18.3, 1.8));
    float cabin = sdf_capsule(p, vec4(0.0, 1.15, -18.4, 1.05), vec4(0.0, 0.4, -9.0, 1.4));
    float body = sdf_capsule(p, vec3(0.0, -0.05, -18.3), vec3(0.0, 0.0, 5.0), 1.8);
    float tail = sdf_capsule(p, vec4(0.0, 0.0, 5.0, 1.8), vec4(0.0, 0.7, 24.0, 0.5));
    return sdf_union_smooth(min(nose, min(body, tail)), cabin, 0.15) / 1.15;
}

// For the right half: pass abs(x).
float airframe(vec3 p) {
    float wing = aerofoil(p - vec3(0.0, wing_line(min(p.x, 28.0)).yz), 28.0, vec2(0.6, 5.3),
                          vec2(0.13, 1.6));
    float tailplane =
        aerofoil(p - vec3(0.0, 0.8, 18.4 + 0.52 * p.x), 8.0, vec2(0.3, 3.8), vec2(0.1, 1.1));
    float fin = aerofoil(vec3(p.y - 1.0, p.x, p.z - 15.8 - 0.5 * p.y), 9.0, vec2(0.38, 4.9),
                         vec2(0.11, 1.4));
    float tank = sdf_capsule(p, vec4(25.0, 0.45, 4.6, 0.5), vec4(25.0, 0.6, 10.3, 0.2));
    float hull = sdf_union_smooth(fuselage(p), min(wing, min(tailplane, fin)), 0.35);
    return min(hull, min(engines(p), tank));
}
