// What shows above the rims: the baked dusk. The giant, the sun and the stars are added to it.
#include "kit/view.glsl"
#include "sky.glsl"

void main() {
    vec3 dusk = textureLod(dusk_map, dusk_uv(normalize(view_ray())), 0.0).rgb;
    frag_color = vec4(dusk, log2(camera_clip.y));
}
