// Stands before each pass of a Shadertoy shader. The loader defines the ORRERY_ macros; every other
// name here is Shadertoy's, since the shader is free to use all the rest.
#define HW_PERFORMANCE 1
#define ORRERY_WEB 1 // Takes the place of GL_ES.

uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform vec4 iMouse;
uniform vec4 iDate;
uniform float iSampleRate;
uniform vec3 iChannelResolution[4];
uniform float iChannelTime[4];
uniform float iGlobalTime; // These three are the names of before 2017.
uniform float iGlobalDelta;
uniform int iGlobalFrame;
uniform ORRERY_SAMPLER0 iChannel0;
uniform ORRERY_SAMPLER1 iChannel1;
uniform ORRERY_SAMPLER2 iChannel2;
uniform ORRERY_SAMPLER3 iChannel3;

#define ORRERY_CHANNEL(type) uniform struct { type sampler; vec3 size; float time; int loaded; }
#ifdef ORRERY_STRUCT0
ORRERY_CHANNEL(ORRERY_SAMPLER0) iCh0;
#endif
#ifdef ORRERY_STRUCT1
ORRERY_CHANNEL(ORRERY_SAMPLER1) iCh1;
#endif
#ifdef ORRERY_STRUCT2
ORRERY_CHANNEL(ORRERY_SAMPLER2) iCh2;
#endif
#ifdef ORRERY_STRUCT3
ORRERY_CHANNEL(ORRERY_SAMPLER3) iCh3;
#endif

#ifdef ORRERY_ASSERTS
void st_assert(bool holds) {}
void st_assert(bool holds, int which) {}
#endif

#ifdef ORRERY_PASTED
#include "any_channel.glsl"
#endif

// What shadertoy_main.glsl needs comes here, where the shader's macros cannot change it.
layout(location = 0) out vec4 orrery_color;
uniform int orrery_face;
uniform int orrery_first_sample;

uniform vec2 orrery_shift; // Of one sample among several.

vec2 orrery_pixel() { return gl_FragCoord.xy + orrery_shift; }

vec3 orrery_ray() {
    vec2 p = 2.0 * gl_FragCoord.xy / iResolution.xy - 1.0;
    vec3 faces[6] = vec3[](vec3(1.0, -p.y, -p.x), vec3(-1.0, -p.y, p.x), vec3(p.x, 1.0, p.y),
                           vec3(p.x, -1.0, -p.y), vec3(p.x, -p.y, 1.0), vec3(-p.x, -p.y, -1.0));
    return normalize(faces[orrery_face]);
}

int orrery_sample() {
    return orrery_first_sample + int(gl_FragCoord.y) * int(iResolution.x) + int(gl_FragCoord.x);
}

// Whole seconds apart from the rest, so that the sum is rounded only once.
float orrery_seconds() {
    int rate = int(iSampleRate);
    return float(orrery_sample() / rate) + float(orrery_sample() % rate) / iSampleRate;
}
