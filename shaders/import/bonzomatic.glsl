// Stands before a Bonzomatic shader.

#ifdef ORRERY_OLD_OUTPUT
layout(location = 0) out vec4 orrery_color; // For gl_FragColor, which the core profile lacks.
#endif

// GLSL leaves smoothstep undefined between equal edges. Live coders count on the step that a
// division by zero gives, but a compiler that sees that zero may drop the whole result.
float orrery_smoothstep(float from, float to, float x) {
    return from == to ? float(x > to) : smoothstep(from, to, x);
}

#define ORRERY_SMOOTHSTEP_OF(T) \
    T orrery_smoothstep(T from, T to, T x) { \
        return mix(smoothstep(from, to, x), T(greaterThan(x, to)), equal(from, to)); \
    } \
    T orrery_smoothstep(float from, float to, T x) { return orrery_smoothstep(T(from), T(to), x); }

ORRERY_SMOOTHSTEP_OF(vec2)
ORRERY_SMOOTHSTEP_OF(vec3)
ORRERY_SMOOTHSTEP_OF(vec4)
