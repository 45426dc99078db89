// Geometry with no vertex buffer, for a pass that draws `quads`. For vertex shaders.
#pragma once

uint quad_index() { return uint(gl_VertexID >> 2); }

// This vertex's corner: -1 or 1 on each axis.
vec2 quad_corner() { return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0; }

// gl_Position for a point in screen units.
vec4 quad_position(vec2 point) { return vec4(point.x / frame_aspect(), point.y, 0.0, 1.0); }

// Given to all four corners, this puts a quad where it is clipped before it costs anything more.
const vec4 QUAD_HIDDEN = vec4(0.0, 0.0, 2.0, 1.0);

// This vertex of a quad that covers the segment from `tail` to `head`, and `radius` around it.
// All are in screen units. `local` is the vertex in radii from the segment's middle, x along it;
// its z is half the segment's length in radii. Pass it on to streak_distance_sq in lib/shape.glsl.
vec4 quad_streak(vec2 tail, vec2 head, float radius, out vec3 local) {
    float span = distance(tail, head);
    vec2 along = span > 1e-7 ? (head - tail) / span : vec2(1.0, 0.0);
    float half_length = 0.5 * span / radius;
    local = vec3(quad_corner() * vec2(half_length + 1.0, 1.0), half_length);
    vec2 offset = along * local.x + vec2(-along.y, along.x) * local.y;
    return quad_position(0.5 * (tail + head) + radius * offset);
}
