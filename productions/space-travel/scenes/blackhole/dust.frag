// A cloud of dust against the light: sooty where it is thick, and aglow at its crown and its foot.
uniform sampler2D cloud_atlas;

in vec2 uv;
flat in vec3 crown, foot;
flat in float opacity;

void main() {
    vec3 cloud = texture(cloud_atlas, uv).rgb;
    float rim = cloud.g * cloud.g;
    vec3 light = crown * rim * rim * cloud.g + foot * (0.08 + rim + cloud.b * cloud.b);
    frag_color = vec4(light, 1.0) * cloud.r * opacity;
}
