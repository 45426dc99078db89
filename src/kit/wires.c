// Hangs wires as catenaries, and runs shaders/kit/wires.grid, which moves and extrudes them.
#include <orrery/mesh.h>
#include <orrery/simulation.h>
#include <orrery/wires.h>

enum { LINKS = WIRE_NODES - 1, SUBSTEPS = 4, RINGS = 2 * LINKS + 1, CORNERS = 3 };

#define GRAVITY 9.81f
#define STRONGEST_WIND 100 // Metres a second. More would draw the soft springs out like rubber.
#define SUBSTEP_SECONDS (1.0f / (STEPS_PER_SECOND * SUBSTEPS))

// The share of a link's stretch by which it moves a node in a substep. Verlet diverges above 1.
#define STIFFNESS 0.4f

wire_set wires_load(scene_loader *load, const char *fragment) {
    gfx_program kernel = scene_program(load, "kit/wires.grid");
    return (wire_set){.kernel = kernel,
                      .surface = scene_geometry_program(load, "kit/wires.vert", fragment)};
}

// The x at which sinh(x) / x is `ratio`, by bisection.
static float solve_sag(float ratio) {
    float x = 16, step = 8;
    for (int i = 0; i < 20; i++, step /= 2) x += sinhf(x) > ratio * x ? -step : step;
    return x;
}

// Spaces the nodes evenly along the catenary. A node's w is the unstretched length of the link
// that follows it; the last has no link, and holds the radius.
static void hang(wire w, vec4s nodes[WIRE_NODES]) {
    vec3s gap = glms_vec3_sub(w.to, w.from);
    float length = glms_vec3_norm(gap) * (1 + fmaxf(w.slack, 1e-4f)), link = length / LINKS;
    float span = fmaxf(hypotf(gap.x, gap.z), 1e-4f * length);
    float half = solve_sag(sqrtf(length * length - gap.y * gap.y) / span);
    float scale = span / (2 * half), start = atanhf(gap.y / length) - half;
    for (int i = 0; i < WIRE_NODES; i++) {
        float arc = scale * sinhf(start) + link * (float)i; // From the lowest point.
        float along = (asinhf(arc / scale) - start) / (2 * half);
        float rise = hypotf(scale, arc) - scale * coshf(start);
        // The springs are soft, so each is cut short by what its load will stretch it.
        float load = GRAVITY * hypotf(scale, arc + link / 2) / link;
        float stretch = load * SUBSTEP_SECONDS * SUBSTEP_SECONDS / STIFFNESS;
        nodes[i] = glms_vec4(glms_vec3_add(w.from, VEC3(gap.x * along, rise, gap.z * along)),
                             fmaxf(link - stretch, 0));
    }
    nodes[LINKS] = glms_vec4(w.to, w.radius);
}

// Each vertex names a ring and a corner. The third face is always turned away from the eye.
static gfx_mesh prism_mesh(const scene_frame *f) {
    mesh_builder mesh = {.memory = f->scratch};
    for (int ring = 0; ring < RINGS; ring++) {
        for (int corner = 0; corner < CORNERS; corner++) {
            uint32_t at = mesh_vertex(&mesh, VEC3((float)ring, (float)corner, 0));
            if (ring && corner) mesh_quad(&mesh, at, at - 1, at - 1 - CORNERS, at - CORNERS);
        }
    }
    return mesh_upload(f->gfx, &mesh);
}

void wires_hang(const scene_frame *f, wire_set *set, const wire *wires, int count) {
    vec4s *nodes = ARENA_NEW(f->scratch, vec4s, WIRE_NODES * count), *row = nodes;
    for (int i = 0; i < count; i++, row += WIRE_NODES) hang(wires[i], row);
    set->count = count;
    set->prism = prism_mesh(f);
    set->rest =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"wires", WIRE_NODES, count,
                                                       .format = GFX_RGBA32F, .pixels = nodes});
}

static gfx_texture_desc grid_of(const wire_set *set, int width, int layers) {
    return (gfx_texture_desc){"wires", width, set->count, layers, .format = GFX_RGBA32F};
}

wire_motion wires_start(const scene_frame *f, const wire_set *set) {
    gfx_texture_desc still = grid_of(set, WIRE_NODES, 1);
    still.pixels = ARENA_NEW(f->scratch, vec4s, WIRE_NODES * set->count);
    gfx_texture now = gfx_texture_create(f->gfx, &still);
    return (wire_motion){now, gfx_texture_create(f->gfx, &still)};
}

void wires_provide(const scene_frame *f, const wire_set *set, wire_motion motion) {
    scene_provide(f, gfx_sampler("wires_rest", set->rest));
    scene_provide(f, gfx_sampler("wires_now", motion.now));
    scene_provide(f, gfx_sampler("wires_before", motion.before));
}

// A step has no camera and a frame no wind: each leaves the other's uniforms unset.
static void run_kernel(const scene_frame *f, const wire_set *set, gfx_texture target,
                       gfx_inputs inputs) {
    scene_pass(f, &(gfx_pass_desc){
                      .program = set->kernel, .target = target, .inputs = inputs, .lenient = true});
}

void wires_step(const scene_frame *f, const wire_set *set, wire_motion motion, vec3s wind) {
    gfx_texture_desc nodes = grid_of(set, WIRE_NODES, 1);
    gfx_texture next = scene_scratch(f, &nodes);
    wind = glms_vec3_clamp(wind, -STRONGEST_WIND, STRONGEST_WIND);
    wires_provide(f, set, motion);
    for (int i = 0; i < SUBSTEPS; i++) {
        run_kernel(
            f, set, next,
            GFX_INPUTS(gfx_int("wires_extruding", false), gfx_vec3("wires_wind", wind),
                       gfx_vec3("wires_physics", VEC3(SUBSTEP_SECONDS, STIFFNESS, GRAVITY))));
        gfx_texture_exchange(f->gfx, motion.before, motion.now);
        gfx_texture_exchange(f->gfx, motion.now, next);
    }
}

void wires_draw(const scene_frame *f, const wire_set *set, wire_motion motion, gfx_texture target,
                gfx_texture depth) {
    gfx_texture_desc corners = grid_of(set, RINGS, CORNERS);
    gfx_texture prisms = scene_scratch(f, &corners);
    wires_provide(f, set, motion);
    run_kernel(f, set, prisms, GFX_INPUTS(gfx_int("wires_extruding", true)));
    scene_pass(f, &(gfx_pass_desc){.program = set->surface,
                                   .inputs = GFX_INPUTS(gfx_sampler("wires_prisms", prisms)),
                                   .target = target,
                                   .depth = depth,
                                   .blend = GFX_BLEND_OVER,
                                   .depth_mode = target.id ? GFX_DEPTH_TEST : GFX_DEPTH_NEAREST,
                                   .mesh = set->prism,
                                   .instances = set->count,
                                   .two_sided = true});
}
