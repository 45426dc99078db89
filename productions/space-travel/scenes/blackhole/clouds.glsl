// The layout of the atlas of dust clouds.
#pragma once

const ivec2 CLOUD_CELLS = ivec2(2, 4);

// `place` is from -1 to 1 over the cell. Any `cloud` will do: the atlas repeats.
vec2 cloud_uv(int cloud, vec2 place) {
    vec2 cell = vec2(cloud % CLOUD_CELLS.x, cloud / CLOUD_CELLS.x % CLOUD_CELLS.y);
    return (cell + 0.5 + 0.5 * place) / vec2(CLOUD_CELLS);
}
