// The rules that dress a face. Each cuts it into lots of about one size and raises something on
// each, whose top is then a face for the next rule: that is where the three scales come from.
#include "common/shipyard.h"

#include <string.h>

typedef void lot_rule(shipyard *yard, facet lot);

static float dice(shipyard *yard, float low, float high) {
    return random_between(&yard->seed, low, high);
}

static bool chance(shipyard *yard, float odds) { return dice(yard, 0, 1) < odds; }

// ---- Faces ----

static vec3s facet_point(facet face, float u, float v) {
    const vec3s *at = face.corners;
    return glms_vec3_lerp(glms_vec3_lerp(at[0], at[1], u), glms_vec3_lerp(at[3], at[2], u), v);
}

static vec3s facet_centre(facet face) { return facet_point(face, 0.5f, 0.5f); }

// Along the normal, and twice the area long.
static vec3s facet_vector(facet face) {
    const vec3s *at = face.corners;
    return glms_vec3_cross(glms_vec3_sub(at[2], at[0]), glms_vec3_sub(at[3], at[1]));
}

static vec3s facet_normal(facet face) { return glms_vec3_normalize(facet_vector(face)); }

static vec2s facet_size(facet face) {
    return VEC2(glms_vec3_distance(facet_point(face, 0, 0.5f), facet_point(face, 1, 0.5f)),
                glms_vec3_distance(facet_point(face, 0.5f, 0), facet_point(face, 0.5f, 1)));
}

static facet facet_part(facet face, float u0, float v0, float u1, float v1) {
    return (facet){{facet_point(face, u0, v0), facet_point(face, u1, v0), facet_point(face, u1, v1),
                    facet_point(face, u0, v1)}};
}

static facet facet_inset(facet face, float margin) {
    vec2s size = facet_size(face);
    float u = fminf(margin / size.x, 0.46f), v = fminf(margin / size.y, 0.46f);
    return facet_part(face, u, v, 1 - u, 1 - v);
}

// A random piece, at least `least` of the face each way.
static facet some_of(shipyard *yard, facet face, float least) {
    float wide = dice(yard, least, 0.92f), deep = dice(yard, least, 0.92f);
    float u = dice(yard, 0, 1 - wide), v = dice(yard, 0, 1 - deep);
    return facet_part(face, u, v, u + wide, v + deep);
}

// Cuts the face until no lot is wider than `width`, or longer than `length`.
static void divide(shipyard *yard, facet face, float width, float length, lot_rule *rule) {
    vec2s size = facet_size(face);
    float wide = size.x / width, deep = size.y / length;
    float at = floorf(dice(yard, 2, 5)) / 6;
    if (fmaxf(wide, deep) < 1) {
        rule(yard, face);
        return;
    }
    float u = wide > deep ? at : 0, v = wide > deep ? 0 : at;
    divide(yard, facet_part(face, 0, 0, u > 0 ? u : 1, v > 0 ? v : 1), width, length, rule);
    divide(yard, facet_part(face, u, v, 1, 1), width, length, rule);
}

// ---- Raising things ----

static aspect aspect_of(const shipyard *yard, facet base) {
    if (yard->forms == &yard->sections[YARD_RING].mesh) return ASPECT_RING;
    // Only the hull is wide enough to hide what is on its far side.
    float rise = facet_normal(base).y, y = facet_centre(base).y;
    if (fabsf(rise) > 0.7f && fabsf(y) < 16 && rise * y > 0)
        return y > 0 ? ASPECT_DECK : ASPECT_BELLY;
    return y > 1.5f ? ASPECT_UPPER_WALL : ASPECT_LOWER_WALL;
}

static mesh_builder *section_for(shipyard *yard, grade size, facet base) {
    vec3s centre = facet_centre(base);
    aspect facing = aspect_of(yard, base);
    int bay = (int)clamp((centre.z + 100) / 200 * YARD_BAYS, 0, YARD_BAYS - 1);
    vec3s normal = facet_normal(base);
    bool abeam = size >= GRADE_BLOCKS && fabsf(normal.x) > 0.75f && fabsf(normal.y) < 0.45f;
    int side = abeam ? (int)copysignf(1, normal.x) : 0;
    int place = side ? YARD_BAYS + (side > 0) : bay;
    int group = (int)size - GRADE_SLABS;
    yard_section *section =
        &yard->sections[YARD_DRESSING + (group * YARD_PLACES + place) * ASPECT_COUNT + (int)facing];

    section->grade = size;
    section->aspect = facing;
    section->side = side;
    return &section->mesh;
}

static void add_corner(mesh_builder *mesh, vec3s position, vec3s normal, vec4s paint) {
    *LIST_PUSH(mesh->memory, mesh->vertices) =
        (gfx_vertex){position, normal, {paint.x, paint.y, paint.z, paint.w}};
}

// A block with no floor, whose walls lean in by `bevel` and darken toward their foot. Returns its
// roof.
static facet raise(shipyard *yard, grade size, facet base, float height, float bevel, vec4s paint) {
    const float CONTACT = 0.45f, FOOTING = 0.04f; // Sunk, as a lofted face is not quite flat.
    mesh_builder *mesh = section_for(yard, size, base);
    vec3s up = facet_normal(base);
    facet roof = facet_inset(base, bevel);
    uint32_t first = (uint32_t)mesh->vertices.count;
    for (int i = 0; i < 4; i++) {
        roof.corners[i] = vec3_along(roof.corners[i], up, height);
        base.corners[i] = vec3_along(base.corners[i], up, -FOOTING);
    }
    // A face takes its normal from the last vertex of each triangle, so eight corners and one spare
    // serve all five faces.
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t k = (i + 1) % 4, foot = first + 2 * i, next = first + 2 * k;
        facet wall = {{base.corners[i], base.corners[k], roof.corners[k], roof.corners[i]}};
        add_corner(mesh, base.corners[i], up, VEC4(paint.x, paint.y, paint.z, CONTACT));
        add_corner(mesh, roof.corners[i], facet_normal(wall), paint);
        mesh_triangle(mesh, foot, next, foot + 1);
        mesh_triangle(mesh, next, next + 1, foot + 1);
    }
    add_corner(mesh, roof.corners[0], up, paint);
    mesh_triangle(mesh, first + 3, first + 5, first + 8);
    mesh_triangle(mesh, first + 5, first + 7, first + 8);
    return roof;
}

void yard_beacon(shipyard *yard, vec3s position, vec3s color, float blink) {
    *LIST_PUSH(yard->memory, yard->beacons) = (lamp){position, 0.2f, color, blink};
}

static void add_lamp(shipyard *yard, facet face, float u, float v, vec3s color) {
    vec3s position = vec3_along(facet_point(face, u, v), facet_normal(face), 0.08f);
    *LIST_PUSH(yard->memory, yard->lamps) = (lamp){position, dice(yard, 0.035f, 0.07f), color, 0};
}

// ---- Works: pipes, tanks and housings in the gaps of the armour ----

static void machine(shipyard *yard, facet lot) {
    float kind = dice(yard, 0, 1), height = dice(yard, 0.25f, 0.6f);
    vec4s paint = PAINT(dice(yard, 0.15f, 0.48f), 0.2f, 0);
    if (kind < 0.16f) {
        for (int i = 0; i < 2; i++) {
            float u = 0.15f + 0.4f * (float)i;
            raise(yard, GRADE_FITTINGS, facet_part(lot, u, 0, u + 0.22f, 1), 0.16f, 0.04f, paint);
        }
    } else if (kind < 0.8f) {
        facet base = some_of(yard, lot, 0.45f);
        facet roof = raise(yard, GRADE_FITTINGS, base, height * height, 0.05f, paint);
        if (kind < 0.3f) add_lamp(yard, roof, 0.2f, 0.5f, kind < 0.2f ? LAMP_WHITE : LAMP_AMBER);
    } else if (kind < 0.84f) {
        raise(yard, GRADE_FITTINGS, facet_part(lot, 0.4f, 0.1f, 0.5f, 0.9f), 0.05f, 0,
              PAINT(0.1f, 0, 2));
    }
}

static void works(shipyard *yard, facet lot) {
    if (chance(yard, 0.4f)) {
        float height = dice(yard, 0.3f, 0.9f);
        lot = raise(yard, GRADE_BLOCKS, facet_inset(lot, 0.2f), height, 0.15f, PAINT(0.22f, 1, 0));
    }
    divide(yard, lot, 1.3f, 2.4f, machine);
}

// ---- Armour: broad pale slabs, on which the eye can rest ----

static void turret(shipyard *yard, facet lot) {
    vec2s size = facet_size(lot);
    float u = 0.9f / size.x, v = 1.1f / size.y;
    facet base = facet_part(lot, 0.5f - u, 0.5f - v, 0.5f + u, 0.5f + v);
    facet ring = raise(yard, GRADE_BLOCKS, facet_inset(base, 0.25f), 0.25f, 0, PAINT(0.1f, 0, 0));
    raise(yard, GRADE_BLOCKS, facet_inset(ring, -0.25f), 0.55f, 0.3f, PAINT(0.45f, 0, 0));
    for (int i = 0; i < 3; i++) {
        float across = 0.2f + 0.25f * (float)i;
        facet barrel = facet_part(ring, across, -1.3f, across + 0.1f, 0.3f);
        for (int k = 0; k < 4; k++)
            barrel.corners[k] = vec3_along(barrel.corners[k], facet_normal(ring), 0.2f);
        raise(yard, GRADE_FITTINGS, barrel, 0.1f, 0.02f, PAINT(0.25f, 0, 0));
    }
}

static void hatch(shipyard *yard, facet lot) {
    float kind = dice(yard, 0, 1);
    vec4s paint = PAINT(dice(yard, 0.5f, 0.66f), 0, 0);
    if (kind < 0.3f) raise(yard, GRADE_FITTINGS, facet_inset(lot, 0.1f), 0.07f, 0.04f, paint);
    if (kind > 0.8f) divide(yard, some_of(yard, facet_inset(lot, 0.3f), 0.3f), 0.6f, 1.1f, machine);
}

static void armour(shipyard *yard, facet lot) {
    vec2s size = facet_size(lot);
    if (size.x > 2 && chance(yard, 0.13f)) {
        divide(yard, lot, 3, 5, works);
        return;
    }
    float thickness = dice(yard, 0.35f, 0.75f) * fminf(0.4f * size.x, 1);
    vec4s paint = PAINT(dice(yard, 0.5f, 0.66f), chance(yard, 0.3f) ? 1 : 0, 0);
    facet top =
        raise(yard, GRADE_SLABS, facet_inset(lot, 0.1f), thickness, 0.6f * thickness, paint);
    if (fminf(size.x, size.y) > 3.5f && chance(yard, 0.25f))
        turret(yard, top);
    else if (size.x > 1.5f)
        divide(yard, top, 2.4f, 4.5f, hatch);
    if (chance(yard, 0.4f)) add_lamp(yard, top, 0, 0, LAMP_WHITE);
}

// ---- The city: terraces, then blocks, then what stands on their roofs ----

// From 0 in the plazas to 1 downtown.
static float bustle(vec3s at) {
    return smoothstep(0.3f, 0.7f, noise_fbm(glms_vec3_scale(at, 0.11f), 2)) *
           smoothstep(85, 20, at.z);
}

static bool in_plaza(const shipyard *yard, vec3s at) {
    for (int i = 0; i < yard->plazas.count; i++) {
        vec3s plaza = yard->plazas.items[i];
        if (hypotf(at.x - plaza.x, at.z - plaza.y) < plaza.z) return true;
    }
    return false;
}

static void building(shipyard *yard, facet lot) {
    float busy = bustle(facet_centre(lot)), luck = dice(yard, 0, 1);
    if (chance(yard, 0.3f)) add_lamp(yard, lot, 0, 0, LAMP_AMBER);
    if (!chance(yard, 0.25f + 0.7f * busy)) return;
    bool spire = facet_size(lot).y < 1.3f && chance(yard, 0.09f * busy);
    float height = spire ? 1.3f + 2.6f * luck * luck : 0.12f + luck * luck * (0.25f + 0.8f * busy);
    vec4s paint = PAINT(dice(yard, 0.14f, 0.32f), 1.5f, 0);
    facet roof = raise(yard, spire ? GRADE_SLABS : GRADE_BLOCKS, facet_inset(lot, 0.06f), height,
                       spire ? 0.05f : 0, paint);
    if (spire || chance(yard, 0.55f))
        roof = raise(yard, spire ? GRADE_BLOCKS : GRADE_FITTINGS, some_of(yard, roof, 0.35f),
                     0.3f * height, 0, paint);
    if (!spire) return;
    roof = raise(yard, GRADE_BLOCKS, facet_inset(roof, 0.12f), 0.4f * height, 1, paint);
    add_lamp(yard, roof, 0.5f, 0.5f, LAMP_RED);
}

static void district(shipyard *yard, facet lot) {
    const float STOREY = 0.55f;
    vec3s centre = facet_centre(lot);
    // The terraces climb away from the avenue, and toward the tower.
    float climb = fminf(0.22f * fabsf(centre.x), 1.6f) * smoothstep(70, 0, centre.z) +
                  5 * smoothstep(-38, -62, centre.z) * smoothstep(16, 4, fabsf(centre.x));
    int storeys = (int)(climb + dice(yard, 0, 1.6f));
    if (in_plaza(yard, centre)) return;
    lot = facet_inset(lot, 0.12f);
    for (int i = 0; i < storeys; i++) {
        lot = raise(yard, GRADE_SLABS, lot, STOREY, 0.03f, PAINT(0.3f, 1.5f, 0));
        lot = facet_inset(lot, 0.12f);
    }
    // A district is one great hall, a few long sheds, or a crowd of houses.
    float kind = dice(yard, 0, 1);
    if (kind < 0.2f) {
        lot = raise(yard, GRADE_SLABS, lot, 0.6f, 0.35f, PAINT(0.22f, 1.5f, 0));
        divide(yard, some_of(yard, lot, 0.5f), 0.9f, 2.4f, machine);
    } else {
        divide(yard, lot, 0.95f, kind < 0.45f ? 4 : 1.25f, building);
    }
}

// ---- Walls with windows, and walls that glow ----

static void cabins(shipyard *yard, facet lot) {
    float depth = dice(yard, 0.05f, 0.4f);
    vec4s paint = PAINT(dice(yard, 0.2f, 0.42f), 1.6f, 0);
    if (depth > 0.3f)
        lot = raise(yard, GRADE_BLOCKS, facet_inset(lot, 0.08f), 0.7f * depth, 0.04f, paint);
    else if (depth > 0.2f)
        raise(yard, GRADE_FITTINGS, facet_part(lot, 0.05f, 0.4f, 0.95f, 0.48f), 0.1f, 0.02f, paint);
    if (chance(yard, 0.15f)) add_lamp(yard, lot, 0.5f, 0.5f, LAMP_AMBER);
}

static void plate(shipyard *yard, facet lot) {
    vec4s paint = PAINT(dice(yard, 0.5f, 0.62f), 0, 0);
    raise(yard, GRADE_BLOCKS, facet_inset(lot, 0.05f), 0.1f, 0.05f, paint);
}

static void coil(shipyard *yard, facet lot) {
    raise(yard, GRADE_SLABS, facet_part(lot, 0.4f, 0.05f, 0.6f, 0.95f), 0.06f, 0,
          PAINT(0.1f, 0, -3));
}

static void dress(shipyard *yard, facet face, char letter) {
    if (glms_vec3_norm(facet_vector(face)) < 0.2f) return;
    if (letter == 'a') divide(yard, face, 8, 13, armour);
    if (letter == 'p') divide(yard, face, 5, 8, plate);
    if (letter == 'w') divide(yard, face, 3, 6, works);
    if (letter == 'c') divide(yard, face, 4.5f, 7, district);
    if (letter == 'l') divide(yard, face, 1.8f, 2.6f, cabins);
    if (letter == 'g') divide(yard, face, 9, 6, coil);
}

shipyard *yard_open(arena *memory) {
    shipyard *yard = ARENA_NEW(memory, shipyard, 1);
    yard->memory = memory;
    for (int i = 0; i < YARD_SECTIONS; i++) yard->sections[i].mesh.memory = memory;
    yard->sections[YARD_OUTBUILDINGS].grade = GRADE_SLABS;
    yard->sections[YARD_TRIM].grade = GRADE_BLOCKS;
    yard->sections[YARD_NOZZLES].grade = GRADE_SLABS;
    yard->sections[YARD_NOZZLES].aspect = ASPECT_STERN;
    yard->sections[YARD_RING].aspect = ASPECT_RING;
    yard_build(yard, YARD_FRAME);
    return yard;
}

void yard_build(shipyard *yard, int section) { yard->forms = &yard->sections[section].mesh; }

void yard_loft(shipyard *yard, const vec3s *points, const char *styles, int ring_count) {
    int sides = (int)strlen(styles), face_count = sides * (ring_count - 1);
    yard->forms->material = PAINT(0.3f, styles[0] == 'l' || styles[0] == 'c' ? 0.9f : 0, 0);
    mesh_loft_points(yard->forms, points, sides, ring_count);

    facet *faces = ARENA_NEW(yard->memory, facet, face_count);
    float volume = 0; // Negative if the faces are wound inward.
    vec3s inside = glms_vec3_lerp(points[0], points[face_count + sides / 2], 0.5f);
    for (int i = 0; i < face_count; i++) {
        int next = i - i % sides + (i + 1) % sides;
        faces[i] = (facet){{points[i], points[next], points[next + sides], points[i + sides]}};
        volume += glms_vec3_dot(facet_vector(faces[i]), glms_vec3_sub(points[i], inside));
    }
    for (int i = 0; i < face_count; i++)
        dress(yard, volume > 0 ? faces[i] : facet_part(faces[i], 1, 0, 0, 1), styles[i % sides]);
}

void yard_girder(shipyard *yard, vec3s from, vec3s to, vec2s half, const char *styles) {
    vec3s along = glms_vec3_sub(to, from);
    mat4s place =
        mesh_placement(from, along, VEC3(0, 0, 1), VEC3(half.x, half.y, glms_vec3_norm(along)));
    vec3s points[8];
    for (int i = 0; i < 8; i++)
        points[i] = glms_mat4_mulv3(
            place, VEC3((i + 1) & 2 ? 1.0f : -1.0f, i & 2 ? 1.0f : -1.0f, i & 4 ? 1.0f : 0.0f), 1);
    yard_loft(yard, points, styles, 2);
}
