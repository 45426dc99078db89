// Gives a sphere its variant's shape, and melts it into the next level of detail as it recedes.
#include "kit/camera.glsl"
#include "kit/instance.glsl"
#include "kit/vertex.glsl"
#include "rock_map.glsl"

uniform sampler2D rock_shapes;

out vec3 map_direction, model_point;
flat out mat3 rock_axes;
flat out vec3 rock_origin;
flat out vec4 rock_kind;

vec3 surface_toward(int variant, vec3 dir) {
    float radius = texelFetch(rock_shapes, ivec2(rock_texel(variant, dir)), 0).r;
    return radius * rock_bearing(variant, dir);
}

void main() {
    Instance rock = instance_fetch();
    int variant = int(rock.data.x);
    // The coarsest level has nothing to melt into, and dwindles away instead.
    vec3 coarser = mix(surface_toward(variant, vertex_normal),
                       surface_toward(variant, vertex_material.xyz), 0.5);
    coarser *= 1.0 - vertex_material.w;
    model_point = mix(surface_toward(variant, vertex_position), coarser, rock.fade);
    map_direction = vertex_position;
    rock_axes = rock.axes;
    rock_origin = rock.origin;
    rock_kind = rock.data;
    gl_Position = camera_matrix * vec4(instance_point(rock, model_point), 1.0);
}
