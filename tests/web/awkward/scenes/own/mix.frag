#include "kit/buffer.glsl"

uniform sampler2D depth, swatch;
uniform sampler3D volume;

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    return texture(depth, uv).r * textureLod(volume, uv.xyx, 1.0).rgb +
           buffer_fetch(int(uv.x * 4999.0)).x * texture(swatch, uv).rgb;
}
