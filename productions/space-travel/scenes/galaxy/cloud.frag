// A cloud's share of the picture that cloud.glsl describes.
#include "cloud.glsl"

uniform sampler2D cloud_shapes;

in vec2 uv;
flat in vec3 cloud;
flat in float range;

void main() {
    vec3 shape = texture(cloud_shapes, uv).rgb;
    float opacity = shape.r * cloud[DUST], glow = shape.b * shape.b;
    // Only near dust shows its lit side. From afar a lane is a silhouette.
    float lit = 0.45 * shape.g * exp(-2.5 * range);
    float starlight = lit * cloud[DUST] + 1.1 * glow * cloud[BLUE_GAS];
    frag_color = vec4(glow * cloud[NURSERY], starlight, opacity * range, opacity);
}
