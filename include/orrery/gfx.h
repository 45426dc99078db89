// Textures, meshes and passes: all that the rest of Orrery knows of OpenGL.
//
// Each call takes one descriptor, whose omitted fields have the defaults given here. Handles are
// typed and detect staleness; zero means none. What a scene creates belongs to its bake and is
// freed with it. No call returns an error: the first is kept, later calls do nothing, and the
// engine reports it.
#pragma once

#include <orrery/arena.h>
#include <orrery/maths.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct gfx_context gfx_context;

// clang-format off
typedef struct { uint32_t id; } gfx_texture;
typedef struct { uint32_t id; } gfx_mesh;
typedef struct { uint32_t id; } gfx_buffer;
typedef struct { uint32_t id; } gfx_program;
typedef struct { int x, y, width, height; } gfx_rect;
// clang-format on

// A name for errors and timings. Unless its production reads one, a release makes this a bool:
// any text then becomes true, and its words are not compiled in.
#ifndef GFX_LABEL_TYPE
#define GFX_LABEL_TYPE const char *
#endif
typedef GFX_LABEL_TYPE gfx_label;

// ---- Textures ----

enum { GFX_LONGEST_SIDE = 16384 }; // In pixels: what OpenGL 4.5 promises.

typedef enum {
    GFX_RGBA16F, // Linear HDR.
    GFX_RG16F,
    GFX_R16F,
    GFX_RGBA8,
    GFX_RG8,
    GFX_R8,
    GFX_RGBA32F, // The 32-bit formats are never filtered, as WebGL2 may not: use texelFetch.
    GFX_R32F,
    GFX_DEPTH,  // Read with a sampler2D, unfiltered.
    GFX_SHADOW, // Depth, read with a sampler2DShadow.
    GFX_RGB8,   // Given and read as RGBA8, but its alpha is always 1.
    GFX_SRGBA8, // Sampled as linear light.
    GFX_R32UI,  // For a uimage2D. Desktop only.
} gfx_format;

typedef enum { GFX_WRAP_CLAMP, GFX_WRAP_REPEAT, GFX_WRAP_REPEAT_X } gfx_wrap;

typedef struct {
    gfx_label label; // Appears in errors.
    int width, height;
    int layers;  // Above zero makes a volume (sampler3D).
    bool cube;   // Its pixels are its six faces, one after another.
    int samples; // Above one makes a multisampled target, which only gfx_resolve can read.
    gfx_format format;
    gfx_wrap wrap;
    bool mipmaps;       // Rebuilt after each pass that draws into the texture.
    const void *pixels; // Bottom row first: bytes for the 8-bit formats, floats for the rest.
    bool line;          // A sampler1D, of height 1. On the web, a sampler2D.
} gfx_texture_desc;

gfx_texture gfx_texture_create(gfx_context *gfx, const gfx_texture_desc *desc);
void gfx_texture_destroy(gfx_context *gfx, gfx_texture texture);
gfx_texture_desc gfx_texture_info(const gfx_context *gfx, gfx_texture texture);

// Colour becomes transparent black, and depth the far plane.
void gfx_clear(gfx_context *gfx, gfx_texture texture);

// Copies colour, stretching it if the sizes differ.
void gfx_stretch(gfx_context *gfx, gfx_texture from, gfx_texture to);

// Both need two textures of one shape. To change a texture in place, draw from it into a scratch
// texture and exchange their contents, which costs nothing.
void gfx_texture_copy(gfx_context *gfx, gfx_texture from, gfx_texture to);
void gfx_texture_exchange(gfx_context *gfx, gfx_texture a, gfx_texture b);

// Averages a multisampled texture into a plain one of the same size and format.
// Depth takes one of its samples.
void gfx_resolve(gfx_context *gfx, gfx_texture from, gfx_texture to);
void gfx_resolve_part(gfx_context *gfx, gfx_texture from, gfx_texture to, gfx_rect part);

// ---- Geometry ----

// A vertex shader gets these by including "kit/vertex.glsl".
typedef struct {
    vec3s position, normal;
    float material[4]; // Whatever the mesh's own shader wants.
} gfx_vertex;

typedef struct {
    const gfx_vertex *vertices;
    int vertex_count;
    const uint32_t *indices; // Triangles, anticlockwise from outside.
    int index_count;
} gfx_mesh_desc;

gfx_mesh gfx_mesh_create(gfx_context *gfx, const gfx_mesh_desc *desc);

// An array of vec4, which a shader reads with buffer_fetch from "kit/buffer.glsl".
gfx_buffer gfx_buffer_create(gfx_context *gfx);
void gfx_buffer_write(gfx_context *gfx, gfx_buffer buffer, const vec4s *items, int count);

// ---- Inputs: the values of a program's uniforms, by name ----

typedef enum {
    GFX_FILTER_OWN,
    GFX_FILTER_NEAREST,
    GFX_FILTER_LINEAR,
    GFX_FILTER_MIPMAP
} gfx_filter;

// With any filter but the texture's own, this overrules how the texture is filtered and wrapped.
typedef struct {
    gfx_filter filter;
    bool repeat;
} gfx_sampling;

// The uniform's own type says how the value is read, so one kind of input serves them all.
typedef struct {
    const char *name;
    float value[16];    // A float, int, bool, vector or column-major matrix.
    const float *array; // Or `length` tightly packed elements, for an array uniform.
    int length;
    gfx_texture texture; // Or a sampler's texture.
    gfx_sampling sampling;
    const gfx_texture *images; // Or `length` textures, for an array of images.
} gfx_input;

typedef struct gfx_inputs {
    const gfx_input *items;
    int count;
    const struct gfx_inputs *more; // Searched next.
} gfx_inputs;

// clang-format off
#define GFX_INPUTS(...) ((gfx_inputs){ \
    (gfx_input[]){__VA_ARGS__}, (int)(sizeof((gfx_input[]){__VA_ARGS__}) / sizeof(gfx_input)), NULL})
// clang-format on

gfx_input gfx_float(const char *name, float value);
gfx_input gfx_int(const char *name, int value);
gfx_input gfx_vec2(const char *name, vec2s value);
gfx_input gfx_vec3(const char *name, vec3s value);
gfx_input gfx_vec4(const char *name, vec4s value);
gfx_input gfx_mat3(const char *name, mat3s value);
gfx_input gfx_mat4(const char *name, mat4s value);
gfx_input gfx_array(const char *name, const void *elements, int length);
gfx_input gfx_sampler(const char *name, gfx_texture texture);

// ---- Passes ----

typedef enum {
    GFX_BLEND_NONE,
    GFX_BLEND_ADD,    // target += source
    GFX_BLEND_OVER,   // Premultiplied source over the target.
    GFX_BLEND_UNDER,  // Premultiplied target over the source.
    GFX_BLEND_ABSORB, // target *= 1 - source
} gfx_blend;

typedef enum {
    GFX_DEPTH_NEAREST, // Draw what is at least as near, and write its depth.
    GFX_DEPTH_TEST,    // Likewise, but write nothing. A fullscreen pass lies on the far plane.
    GFX_DEPTH_REPLACE, // Draw everything, and write its depth.
    GFX_DEPTH_COVERED, // Draw just what GFX_DEPTH_TEST would not, and write nothing.
} gfx_depth_mode;

// A pass names all the state that it needs and inherits none.
typedef struct {
    gfx_label label; // For `orrery bench`, which sums passes by label. Default: the shader's file.
    gfx_program program;
    gfx_inputs inputs; // A uniform that the program reads and no input names is an error.
    bool lenient;      // Unless this is set: then it keeps its initial value, or reads no texture.
    gfx_buffer buffer;

    gfx_texture target;  // A volume is filled by a .grid program; the rest are drawn into.
    gfx_texture target2; // For `layout(location = 1) out`.
    gfx_texture depth;
    int face;          // Of a cube: +x, -x, +y, -y, +z, -z.
    gfx_rect viewport; // Default: the whole target.
    vec2s nudge;       // Moves the viewport by a fraction of a pixel. scene_pass sets it.
    gfx_rect scissor;  // Draw only these pixels. Default: all.
    gfx_blend blend;
    gfx_depth_mode depth_mode;

    // What to draw: one of these four, or by default one triangle that covers the viewport.
    // A count of zero is that default, so skip a pass that has nothing to draw.
    gfx_mesh mesh; // Back faces are culled unless `two_sided`.
    int quads;     // Four vertices each, from gl_VertexID: see "kit/quad.glsl".
    int triangles; // Three vertices each, from gl_VertexID.
    int points;    // The shader sets gl_PointSize.

    int first_index, index_count; // Part of the mesh. Default: all of it.
    int instances;                // Default: one.
    bool two_sided;
} gfx_pass_desc;

// Scenes call scene_pass, which adds the frame's inputs to this.
void gfx_pass(gfx_context *gfx, const gfx_pass_desc *desc);
