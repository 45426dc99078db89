// Stands before every shader, after its version line.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp samplerCube;
precision highp sampler2DShadow;
#endif

const float PI = 3.14159265;
const float TAU = 6.28318531;

// The types of parameter that GLSL lacks.
#define Text sampler2D  // Read with kit/font.glsl.
#define Image sampler2D // Linear, premultiplied, with mipmaps.

struct Notes {
    float since; // Seconds from the last note-on, or 10,000 if there was none.
    float until; // Likewise to the next.
    int count;   // Note-ons since the start of the music.
};

#include "kit/frame.glsl"
