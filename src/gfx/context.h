// What the files of gfx share. Nothing outside gfx includes this.
#pragma once

#include "gfx/gl.h"
#include "gfx/host.h"

// Only there are functions looked up, and is the driver asked what went wrong.
#define ON_DESKTOP_TOOL (HAS(TOOL) && !ON_WEBGL)

enum { MAX_RESOURCES = 4096 };

typedef enum { KIND_FREE, KIND_TEXTURE, KIND_MESH, KIND_BUFFER, KIND_PROGRAM } resource_kind;

typedef struct {
    const char *name;
    GLint location, length;
    GLenum type;
} program_uniform;

typedef struct {
    resource_kind kind;
    uint32_t id;     // The slot in its low bits, and above them how often the slot has been used.
    uint64_t serial; // Counts up from 1, in order of making.
    const void *owner;
    GLuint name;
    gfx_label label;
    union {
        struct {
            gfx_texture_desc desc;
            GLenum binding, internal_format;
        } texture;
        struct {
            GLuint buffers[2];
            int index_count;
        } mesh;
        struct {
            arena memory;
            LIST(program_uniform) uniforms;
            bool has_baked, has_drawn;
            const char **sources; // While it rests, and has no name.
        } program;
    };
} resource;

struct gfx_context {
    gl_api gl;
    resource resources[MAX_RESOURCES];
    const void *owner;
    GLuint draw_framebuffer, read_framebuffer; // The desktop's.
    GLuint no_vertices, quad_indices;
    GLuint samplers[GFX_FILTER_MIPMAP + 1][2]; // By filter and repeat; made at first use.
    int quad_capacity, largest_texture;
    uint64_t made;
    gfx_purpose purpose;
    GLuint stamps[GFX_STAMPS]; // Made when first used, and freed with the OpenGL context.
    struct {
        GLuint buffer; // Likewise.
        size_t size;
    } reads[GFX_READS];
    gfx_observer observer;
    void *observer_user;
    error fault;
    struct webgl *webgl;
};

// A release calls OpenGL by name, so that the linker can tell which functions it uses.
static inline const gl_api *gl_of(const gfx_context *gfx) {
#define GL_BY_NAME(name, upper) .name = gl##name,
    static const gl_api linked = {GL_LINKED_FUNCTIONS(GL_BY_NAME)};
    return ON_DESKTOP_TOOL ? &gfx->gl : &linked;
}

// A release has an audience, and draws on regardless.
static inline bool gfx_failed(const gfx_context *gfx) {
    return HAS(TOOL) && gfx->fault.text[0] != '\0';
}
static inline bool gfx_skips(const gfx_context *gfx) {
    return HAS(TOOL) && gfx->purpose == GFX_FOR_SKIPPED_BAKE;
}

resource *resource_create(gfx_context *gfx, resource_kind kind, gfx_label label);
void resource_free(gfx_context *gfx, resource *item);

// NULL for zero. Asserts that any other handle is alive and of this kind.
const resource *resource_find(const gfx_context *gfx, uint32_t id, resource_kind kind);

// For changing one whose handle is known to be alive.
static inline resource *resource_at(gfx_context *gfx, uint32_t id) {
    return &gfx->resources[id % MAX_RESOURCES];
}

typedef struct {
    GLenum internal, channels;
    GLenum type, stored; // Of the numbers that callers give and get, and of those in the texture.
    size_t bytes;        // Of one texel, as stored.
    bool filtered;
} texture_format;

extern const texture_format texture_formats[]; // One for each gfx_format.

int texture_level_count(const gfx_texture_desc *desc);

// Texels in one mipmap level of a texture. A cube is six deep.
typedef struct {
    int width, height, depth;
} level_size;

level_size texture_level_size(const gfx_texture_desc *desc, int level);

static inline bool texture_is_depth(const resource *texture) {
    return USES(SOLIDS) &&
           texture_formats[texture->texture.desc.format].channels == GL_DEPTH_COMPONENT;
}

void texture_set_sampling(const gl_api *gl, GLenum binding, const gfx_texture_desc *desc);
void texture_update_mipmaps(gfx_context *gfx, const resource *texture);

// A sampler object. Zero leaves it to the texture.
GLuint sampler_for(gfx_context *gfx, gfx_sampling sampling);

// Notes what a pass wants it for, and wakes it if that pass will be drawn.
void program_use(gfx_context *gfx, gfx_program program);

// Returns whether the program has images, into which it may store.
bool program_bind(gfx_context *gfx, const resource *program, const gfx_pass_desc *pass);
// The textures of a framebuffer. Any may be NULL.
typedef struct {
    const resource *color, *color2, *depth;
    int slice; // A cube's face, or a volume's layer.
} target_set;

// Binds the targets, sets the rest of the pipeline's state, and draws.
void pass_draw(gfx_context *gfx, const gfx_pass_desc *desc, const target_set *targets);
void geometry_draw(gfx_context *gfx, const gfx_pass_desc *desc);
