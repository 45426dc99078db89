// Slices of a volume, side by side in reading order. One that lies flat is sliced from above.
#include "storable.glsl"

uniform sampler3D source;
uniform vec2 tiles;

vec4 scene(vec2 pixel) {
    vec2 across = pixel / resolution * tiles, tile = floor(across);
    float cut = ((tiles.y - 1.0 - tile.y) * tiles.x + tile.x + 0.5) / (tiles.x * tiles.y);
    vec3 uvw = vec3(across - tile, cut);
    ivec3 size = textureSize(source, 0);
    return storable(textureLod(source, size.z > size.y ? uvw.xzy : uvw, 0.0));
}
