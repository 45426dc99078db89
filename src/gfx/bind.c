// Gives a program's uniforms the values of a pass's inputs.
#include "gfx/api.h"

#include <string.h>

#define HAS_IMAGES (HAS(RARE_TEXTURES) && !ON_WEBGL)

// How many of each kind of unit a pass has taken.
typedef struct {
    GLuint textures, images;
} unit_count;

static const gfx_input *input_find(const gfx_inputs *inputs, const char *name) {
    for (; inputs; inputs = inputs->more)
        for (int i = 0; i < inputs->count; i++)
            if (strcmp(inputs->items[i].name, name) == 0) return &inputs->items[i];
    return NULL;
}

static bool set_numbers(const gl_api *gl, const program_uniform *uniform, const gfx_input *input) {
    const float *values = input->array ? input->array : input->value;
    GLint at = uniform->location;
    GLsizei count = input->array ? min_int(input->length, uniform->length) : 1;
    switch (uniform->type) {
    case GL_BOOL:
    case GL_FLOAT: gl->Uniform1fv(at, count, values); return true;
    case GL_INT: gl->Uniform1i(at, (GLint)values[0]); return true;
    case GL_FLOAT_VEC2: gl->Uniform2fv(at, count, values); return true;
    case GL_FLOAT_VEC3: gl->Uniform3fv(at, count, values); return true;
    case GL_FLOAT_VEC4: gl->Uniform4fv(at, count, values); return true;
    case GL_FLOAT_MAT3: gl->UniformMatrix3fv(at, count, GL_FALSE, values); return true;
    case GL_FLOAT_MAT4: gl->UniformMatrix4fv(at, count, GL_FALSE, values); return true;
    default: return false;
    }
}

// OpenGL numbers its many types of sampler in these runs.
static bool is_sampler(GLenum type) {
    static const GLenum runs[][2] = {
        {GL_SAMPLER_1D, GL_SAMPLER_2D_RECT_SHADOW},
        {GL_SAMPLER_1D_ARRAY, GL_SAMPLER_CUBE_SHADOW},
        {GL_INT_SAMPLER_1D, GL_UNSIGNED_INT_SAMPLER_BUFFER},
        {GL_SAMPLER_CUBE_MAP_ARRAY, GL_UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY},
        {GL_SAMPLER_2D_MULTISAMPLE, GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY},
    };
    for (int i = 0; i < COUNT_OF(runs); i++)
        if (type >= runs[i][0] && type <= runs[i][1]) return true;
    return false;
}

static bool is_image(GLenum type) {
    return type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
}

GLuint sampler_for(gfx_context *gfx, gfx_sampling sampling) {
    static const GLint shrinking[] = {0, GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    static const GLenum axes[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
    const gl_api *gl = gl_of(gfx);
    GLuint *sampler = &gfx->samplers[sampling.filter][sampling.repeat];
    if (*sampler || sampling.filter == GFX_FILTER_OWN) return *sampler;
    gl->GenSamplers(1, sampler);
    gl->SamplerParameteri(*sampler, GL_TEXTURE_MIN_FILTER, shrinking[sampling.filter]);
    gl->SamplerParameteri(*sampler, GL_TEXTURE_MAG_FILTER,
                          sampling.filter == GFX_FILTER_NEAREST ? GL_NEAREST : GL_LINEAR);
    for (int i = 0; i < COUNT_OF(axes); i++)
        gl->SamplerParameteri(*sampler, axes[i], sampling.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    return *sampler;
}

static bool set_sampler(gfx_context *gfx, const program_uniform *uniform, const gfx_input *input,
                        unit_count *units) {
    const gl_api *gl = gl_of(gfx);
    const resource *texture = resource_find(gfx, input->texture.id, KIND_TEXTURE);
    GLuint unit = units->textures++;
    api_texture_bind(gfx, unit, uniform, texture, input->sampling);
    for (int i = 0; i < uniform->length; i++) gl->Uniform1i(uniform->location + i, (GLint)unit);
    return texture != NULL;
}

static bool set_images(gfx_context *gfx, const program_uniform *uniform, const gfx_input *input,
                       unit_count *units) {
    for (int i = 0; i < uniform->length; i++, units->images++) {
        bool given = input->images && i < input->length;
        const resource *image = resource_find(gfx, given ? input->images[i].id : 0, KIND_TEXTURE);
        gl_of(gfx)->BindImageTexture(units->images, image ? image->name : 0, 0, GL_FALSE, 0,
                                     GL_READ_WRITE,
                                     image ? image->texture.internal_format : GL_R32UI);
        gl_of(gfx)->Uniform1i(uniform->location + i, (GLint)units->images);
    }
    return input->images != NULL;
}

bool program_bind(gfx_context *gfx, const resource *program, const gfx_pass_desc *pass) {
    static const gfx_input nothing;
    unit_count units = {0};
    gl_of(gfx)->UseProgram(program->name);
    if (HAS_IMAGES)
        gl_of(gfx)->BindImageTexture(0, 0, 0, GL_FALSE, 0, GL_READ_ONLY,
                                     GL_R32UI); // An earlier grid's.
    for (int i = 0; i < program->program.uniforms.count; i++) {
        const program_uniform *uniform = &program->program.uniforms.items[i];
        const gfx_input *input = input_find(&pass->inputs, uniform->name);
        const gfx_input *found = input ? input : &nothing;
        bool set = is_sampler(uniform->type) ? set_sampler(gfx, uniform, found, &units)
                   : HAS_IMAGES && is_image(uniform->type)
                       ? set_images(gfx, uniform, found, &units)
                       : input && set_numbers(gl_of(gfx), uniform, input);
        // Left alone, it could keep its value from an earlier frame. Browsers list even those
        // that have no effect, so only the desktop can tell.
        if (!ON_WEBGL && !set && !pass->lenient)
            gfx_fail(gfx, program->label,
                     "a uniform gets no value; write an initial value in the declaration of",
                     uniform->name);
    }
    return HAS_IMAGES && units.images > 0;
}
