// Polished brass with an engraved scale, lit by the lamp and the dusk.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "kit/surface.glsl"
#include "kit/weather.glsl"
#include "lamp.glsl"

void main() {
    vec3 normal = normalize(surface_normal), to_eye = normalize(camera_eye - surface_position);
    float mark = ease(0.5, 0.95, cos(72.0 * atan(model_position.y, model_position.x + 1e-9))) *
                 ease(0.03, 0.02, abs(model_position.z)) * step(length(model_position), 1.002);
    Material brass = Material(vec3(0.9, 0.62, 0.28) * (1.0 - 0.7 * mark), 0.4, 0.75);
    vec3 to_lamp = LAMP - surface_position;
    vec3 lamplight = light_ggx(brass, normal, to_eye, normalize(to_lamp)) / length_sq(to_lamp);
    vec3 dusk = shade(brass, normal, to_eye, 1.0, 1.0);
    frag_color = layer_encode(dusk + 14.0 * lamp_color() * lamplight);
}
