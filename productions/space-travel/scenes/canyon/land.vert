// A strip of a landform. With distance its odd vertices slide onto the even ones, so that a coarser
// grid takes over unseen (Strugar, "Continuous Distance-Dependent Level of Detail", 2009).
#include "kit/buffer.glsl"
#include "kit/vertex.glsl"
#include "land.glsl"

uniform int first_strip;
uniform mat4 land_matrix;

uniform sampler2D land_vertices;

out vec4 surface;

vec3 vertex_at(int form, ivec2 at) {
    return texelFetch(land_vertices, land_texel(form, at) / 2, 0).xyz;
}

void main() {
    int item = 3 * (first_strip + gl_InstanceID);
    vec4 place = buffer_fetch(item);          // The form's foot, and its scale.
    vec4 turn_levels = buffer_fetch(item + 1); // Cosine and sine; the level at each edge.
    vec4 source = buffer_fetch(item + 2);     // First column, stride, form and turn.

    float level = mix(turn_levels.z, turn_levels.w, vertex_position.x / float(STRIP_COLUMNS));
    float slide = smoothstep(0.45, 1.0, fract(level));
    ivec2 at = ivec2(vertex_position.xy), stride = ivec2(source.y, 1), first = ivec2(source.x, 0);
    ivec2 fine = first + stride * (at & (-1 << int(level)));
    ivec2 coarse = first + stride * (at & (-2 << int(level)));
    int form = int(source.z);
    vec3 p = mix(vertex_at(form, fine), vertex_at(form, coarse), slide);

    p.xz = mat2(turn_levels.xy, -turn_levels.y, turn_levels.x) * p.xz;
    p = place.xyz + place.w * p;
    p.y = max(p.y, -0.2); // Or what is sunk would show in the water's mirror.
    gl_Position = land_matrix * vec4(p, 1.0);

    vec2 texel = mix(vec2(fine), vec2(coarse), slide) + 0.5;
    texel.y = min(texel.y, float(ROWS - 4)) + float(form * ROWS);
    surface = vec4(texel / vec2(COLUMNS, ROWS * FORMS), source.w, gl_Position.w);
}
