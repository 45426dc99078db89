// Relief without tangents: Mikkelsen, "Bump Mapping Unparametrized Surfaces on the GPU" (2010).
// For fragment shaders, outside any branch that varies by pixel.
#pragma once

// The unit `normal` of a surface at `position`, tilted by a height that changes by `rise` over one
// pixel in x and in y. Heights are in the units of `position`.
vec3 bump_by_rise(vec3 position, vec3 normal, vec2 rise) {
    vec3 step_x = dFdx(position), step_y = dFdy(position);
    vec3 across_x = cross(step_y, normal), across_y = cross(normal, step_x);
    float area = dot(step_x, across_x);
    vec3 slope = (rise.x * across_x + rise.y * across_y) * sign(area) / max(abs(area), 1e-20);
    return normalize(normal - clamp(slope, -8.0, 8.0));
}

// The same from the height itself. Its slope is shared by each two by two block of pixels, so fade
// out detail finer than about four.
vec3 bump(vec3 position, vec3 normal, float height) {
    return bump_by_rise(position, normal, vec2(dFdx(height), dFdy(height)));
}
