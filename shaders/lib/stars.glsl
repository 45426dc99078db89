// A sphere of point stars. They live in the cells of a cube round the viewer, at most one to a
// cell, and are filtered over the pixel's footprint: where a lens stretches the sky they brighten
// and stay points (Bruneton, "Real-time High-Quality Rendering of Non-Rotating Black Holes", 2020).
#pragma once
#include "hash.glsl"
#include "maths.glsl"
#include "shape.glsl"

// A ray as a place on the cube.
struct StarView {
    vec2 place; // On its face, from -1 to 1.
    int face;
    mat2 to_radii; // From a step on the face to radii of a star's image.
    float stretch; // How much larger than usual the sky is drawn here, by area.
};

// `across` and `upward` are the changes in `dir` over one radius of a star's image, along the
// screen's two axes. `usual` is that radius as an angle where nothing bends the light.
StarView star_view(vec3 dir, vec3 across, vec3 upward, float usual) {
    vec3 size = abs(dir);
    int axis = size.x > max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    vec3 d = axis == 0 ? dir.yzx : axis == 1 ? dir.zxy : dir;
    vec3 a = axis == 0 ? across.yzx : axis == 1 ? across.zxy : across;
    vec3 u = axis == 0 ? upward.yzx : axis == 1 ? upward.zxy : upward;

    float scale = 1.0 / d.z;
    vec2 place = d.xy * scale;
    vec2 step_x = (a.xy - place * a.z) * scale, step_y = (u.xy - place * u.z) * scale;
    float per_area = 1.0 / max(abs(step_x.x * step_y.y - step_x.y * step_y.x), 1e-14);
    return StarView(place, 2 * axis + int(d.z < 0.0),
                    mat2(step_y.y, -step_x.y, -step_y.x, step_x.x) * per_area,
                    usual * usual * abs(scale * scale * scale) * per_area);
}

// From orange dwarfs through white to blue giants, as `heat` goes from 0 to 1.
vec3 star_tint(float heat) {
    return mix(mix(vec3(1.4, 0.76, 0.36), vec3(1.0, 0.96, 0.9), saturate(heat * 2.5)),
               vec3(0.52, 0.88, 1.5), saturate(heat * 1.8 - 0.8));
}

// The star of the cell that a ray passes through.
struct Star {
    vec3 light;        // At its centre.
    float distance_sq; // From the ray, in radii of a star's image.
};

// One layer has `cells` cells along half a face, of which the share `crowd` hold a star. The
// faintest peak at 1, and they grow rarer with brightness up to `range` times that. Each keeps
// `margin` of a cell from the border.
Star star_in_layer(StarView view, float cells, float crowd, float range, float margin) {
    vec2 lattice = view.place * cells, cell = floor(lattice), inside = lattice - cell;
    uint id = uint(int(cell.x) + 1024 * int(cell.y) + 1048576 * view.face);
    vec3 where = hash_unit3(id, uint(cells)), what = hash_unit3(id, uint(cells) + 1u);

    vec2 offset = view.to_radii * (inside - mix(vec2(margin), vec2(1.0 - margin), where.xy));
    // Only where the sky is squeezed can a star reach the border, and there it fades before it.
    vec2 border = min(min(inside, 1.0 - inside) / (0.5 * margin), 1.0);
    float brightness = saturate((crowd - where.z) * 8.0) / (what.x + 1.0 / range);
    return Star(star_tint(what.y) * brightness * border.x * border.y,
                length_sq(offset) / square(cells));
}

vec3 star_point(Star star) { return star.light * bell(star.distance_sq); }

// The glow that a lens puts round it, out to `reach` radii.
vec3 star_halo(Star star, float reach) {
    float distance_sq = star.distance_sq / square(reach);
    return star.light * bell(distance_sq) / (1.0 + 70.0 * distance_sq);
}
