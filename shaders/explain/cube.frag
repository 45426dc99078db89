// A cube map, unrolled by longitude and latitude.
#include "lib/sky_map.glsl"
#include "storable.glsl"

uniform samplerCube source;

vec4 scene(vec2 pixel) {
    return storable(textureLod(source, sky_map_direction(pixel / resolution), 0.0));
}
