#include "tool/pack/minify.h"

#include "tool/pack/minify_parts.h"

// Returns NULL, or why the shader is one unit that nothing will look into.
static const char *read_shader(minifier *m, const char *source, unit_list *shader) {
    arena scratch = {0};
    word_list code = {0};
    const char *doubt = minify_preprocess(m, &scratch, source, &code);
    if (!doubt) doubt = minify_parse(m, &scratch, code, shader);
    if (doubt) {
        shader->count = 0;
        *LIST_PUSH(m->memory, *shader) = minify_verbatim(m, minify_strip(&scratch, source));
        m->has_stranger = true;
    }
    arena_free(&scratch);
    return doubt;
}

minified minify(arena *memory, const minify_desc *desc) {
    arena scratch = {0};
    minifier m = {.memory = &scratch,
                  .shaders = ARENA_NEW(&scratch, unit_list, desc->count),
                  .shader_count = desc->count};
    minify_learn_glsl(&m);
    const char **left_alone = ARENA_NEW(memory, const char *, desc->count);
    for (int i = 0; i < desc->count; i++)
        left_alone[i] = read_shader(&m, desc->sources[i], &m.shaders[i]);

    minify_link(&m);
    minify_drop_dead(&m); // So that only the uses that matter are counted.
    minify_inline(&m);
    minify_drop_dead(&m);
    minify_literals(&m);
    minify_rename(&m);

    minified result = minify_store(&m, memory);
    result.left_alone = left_alone;
    arena_free(&scratch);
    return result;
}
