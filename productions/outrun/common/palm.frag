// A palm in silhouette, with neon along its ribs.
#include "air.glsl"

uniform sampler2D palm_map;
in vec2 uv;
flat in vec3 haze;

void main() {
    vec2 palm = texture(palm_map, uv).rg;
    vec3 neon = mix(ROSE, vec3(0.02, 0.6, 1.0), smoothstep(0.6, 0.75, uv.y)) * (0.1 + 0.4 * thump);
    frag_color = vec4(haze * palm.r + neon * palm.g, palm.r);
}
