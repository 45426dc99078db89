// How a surface reflects light. Directions are unit length, and point away from the surface.
#pragma once

struct Material {
    vec3 albedo;
    float roughness; // From 0, a mirror, to 1.
    float metal;     // 0 or 1, or a blend.
};

// The share of light that is mirrored, by Schlick's approximation (1994).
vec3 fresnel(Material material, float cosine) {
    float grazing = 1.0 - clamp(cosine, 0.0, 1.0), squared = grazing * grazing;
    return mix(mix(vec3(0.04), material.albedo, material.metal), vec3(1.0),
               squared * squared * grazing);
}

// The light sent to the eye, where a white matte surface that faces the light would send 1.
// Lambert, plus GGX (Walter et al. 2007) with Hammon's fit to Smith's masking (2017).
vec3 light_ggx(Material material, vec3 normal, vec3 to_eye, vec3 to_light) {
    vec3 halfway = to_eye + to_light;
    halfway *= inversesqrt(max(dot(halfway, halfway), 1e-12));
    float lit = max(dot(normal, to_light), 0.0), seen = max(dot(normal, to_eye), 1e-3);
    float aligned = clamp(dot(normal, halfway), 0.0, 1.0);

    float alpha = max(material.roughness * material.roughness, 0.004);
    float lobe = alpha / (1.0 + aligned * aligned * (alpha * alpha - 1.0));
    float masking = 0.5 / mix(2.0 * lit * seen, lit + seen, alpha);
    vec3 mirrored = fresnel(material, dot(to_eye, halfway));
    vec3 diffuse = material.albedo * (1.0 - material.metal) * (1.0 - mirrored);
    return (diffuse + mirrored * lobe * lobe * masking) * lit;
}

// Widens a highlight by how far the normal turns within a pixel, so that it does not sparkle
// (Tokuyoshi and Kaplanyan 2019). For fragment shaders: pass dFdx and dFdy of the normal.
float roughness_filtered(float roughness, vec3 turn_x, vec3 turn_y) {
    float spread = min(0.5 * (dot(turn_x, turn_x) + dot(turn_y, turn_y)), 0.2);
    float alpha = roughness * roughness;
    return sqrt(sqrt(min(alpha * alpha + spread, 1.0)));
}
