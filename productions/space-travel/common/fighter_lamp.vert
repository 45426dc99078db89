// The fighter's lights, a quad each. In pairs: wing tips, fin strobes, engine halos. Then a beacon.
#include "fighter_shape.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform mat4 placement;
uniform vec3 eye_in_model;
uniform float thrust;

out vec2 lamp_corner;
flat out vec3 lamp_color;

// The place of each pair's left lamp, and the radius of its glow.
const vec4 LAMPS[4] = vec4[](vec4(2.62, -0.24, -0.46, 0.22), vec4(1.14, 1.05, -2.08, 0.11),
                             vec4(FIGHTER_NOZZLE, 0.95), vec4(0.0, 0.08, -2.2, 0.16));

void main() {
    int pair = int(quad_index()) / 2;
    bool left = quad_index() % 2u == 0u;
    vec4 lamp = LAMPS[pair] * vec4(left ? 1.0 : -1.0, 1.0, 1.0, 1.0);
    vec3 to_eye = normalize(eye_in_model - lamp.xyz);

    // From afar, the engines' halos stay a glint in the frame, whichever way they face.
    float afar = pair == 2 ? smoothstep(20.0, 90.0, length(eye_in_model)) : 0.0;
    lamp.w *= 1.0 + 0.04 * afar * length(eye_in_model);
    float astern = max(-to_eye.z, afar);
    vec3 colors[4] = vec3[](left ? vec3(1.0, 0.03, 0.02) : vec3(0.02, 0.7, 0.2),
                            vec3(0.05 + 1.5 * exp(-9.0 * beat_phase)),
                            FIGHTER_FLAME * 0.5 * thrust * astern * astern,
                            vec3(1.0, 0.35, 0.03) * exp(-5.0 * fract(beat_phase + 0.5)));
    lamp_color = colors[pair];
    lamp_corner = quad_corner();

    // Drawn a little toward the eye, so that its own fitting does not cut the glow.
    vec3 centre = (placement * vec4(lamp.xyz + 0.5 * lamp.w * to_eye, 1.0)).xyz;
    vec3 offset = camera_basis * vec3(lamp_corner * lamp.w * length(placement[0].xyz), 0.0);
    gl_Position = camera_matrix * vec4(centre + offset, 1.0);
}
