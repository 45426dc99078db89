// One constructor for each type of value that a pass can give its program.
#include <orrery/gfx.h>

#include <string.h>

static gfx_input numbers(const char *name, const void *values, size_t size) {
    gfx_input input = {.name = name};
    memcpy(input.value, values, size);
    return input;
}

gfx_input gfx_float(const char *name, float value) { return numbers(name, &value, sizeof value); }
gfx_input gfx_int(const char *name, int value) { return gfx_float(name, (float)value); }
gfx_input gfx_vec2(const char *name, vec2s value) { return numbers(name, &value, sizeof value); }
gfx_input gfx_vec3(const char *name, vec3s value) { return numbers(name, &value, sizeof value); }
gfx_input gfx_vec4(const char *name, vec4s value) { return numbers(name, &value, sizeof value); }
gfx_input gfx_mat3(const char *name, mat3s value) { return numbers(name, &value, sizeof value); }
gfx_input gfx_mat4(const char *name, mat4s value) { return numbers(name, &value, sizeof value); }

gfx_input gfx_array(const char *name, const void *elements, int length) {
    return (gfx_input){.name = name, .array = elements, .length = length};
}

gfx_input gfx_sampler(const char *name, gfx_texture texture) {
    return (gfx_input){.name = name, .texture = texture};
}
