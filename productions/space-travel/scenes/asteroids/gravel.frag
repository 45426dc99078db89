// A rock of a few pixels: a lumpy outline, lit as a ball.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "light.glsl"

in vec2 gravel_point;
flat in vec4 gravel_look;
flat in vec3 gravel_to_eye;

void main() {
    vec2 own = rotate(gravel_point, gravel_look.x);
    float lumps = sin(3.7 * own.x + 40.0 * gravel_look.y) * sin(2.9 * own.y + 70.0 * gravel_look.y);
    float out_by = length(own * vec2(1.0, 1.0 + 0.5 * gravel_look.y)) + 0.16 * lumps;
    float coverage = saturate(0.5 + (1.0 - out_by) / gravel_look.z);

    float toward = sqrt(max(1.0 - out_by * out_by, 0.1 + 0.3 * gravel_look.z));
    vec3 normal = normalize(camera_basis * vec3(gravel_point + 0.3 * lumps, 0.0) + toward * gravel_to_eye);
    vec3 light = rock_light(rock_albedo(gravel_look.y, 0.5), normal, gravel_to_eye, 1.0);
    frag_color = layer_encode(light) * coverage * gravel_look.w;
}
