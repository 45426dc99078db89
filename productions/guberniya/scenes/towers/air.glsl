// The haze and the ragged low cloud round the citadel.
//
// scud.frag keeps what each ray has gathered by four distances. So every surface can look up the
// air before it, at full size and with no fringe at its edges.
#pragma once
#include "kit/weather.glsl"
#include "kit/camera.glsl"

uniform sampler2D scud_depths, scud_lights;

// The four distances, of which the middle two lie before and behind the keep.
vec4 scud_marks() {
    float keep = distance(camera_eye, vec3(0.0, 600.0, 0.0)) + 100.0;
    return keep * vec4(0.45, 0.8, 1.1, 1.7);
}

// `light`, from `reach` away along this pixel's ray, through the scud.
vec3 veiled(vec3 light, vec3 dir, float reach) {
    vec4 ends = scud_marks(), starts = vec4(0.0, ends.xyz);
    vec4 crossed = clamp((reach - starts) / (ends - starts), 0.0, 1.0);
    vec2 uv = gl_FragCoord.xy / resolution;
    float depth = dot(crossed, textureLod(scud_depths, uv, 0.0));
    float sunlit = dot(crossed, textureLod(scud_lights, uv, 0.0));
    return mix(0.45 * haze_color + 0.008 * sun_color, light, exp(-depth)) +
           sun_color * sunlit * henyey_greenstein(dot(dir, sun_direction()), 0.55);
}

// `light`, which leaves `point`, as the eye sees it.
vec3 seen(vec3 light, vec3 point) {
    float reach = distance(point, camera_eye);
    vec3 dir = (point - camera_eye) / reach;
    return veiled(hazed(light, camera_eye, dir, reach), dir, reach);
}
