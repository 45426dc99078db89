// The minifier's table of words, and what GLSL 4.50 and GLSL ES 3.00 mean by some of them.
#include "tool/pack/minify_parts.h"

#include "base/fingerprint.h"
#include <ctype.h>
#include <stdio.h>

enum { BUCKETS = 1 << 16 };

mini_word *minify_word(minifier *m, const char *text) {
    mini_word **link = &m->words[fingerprint_text(0, text) % BUCKETS];
    while (*link && !word_is(*link, text)) link = &(*link)->next;
    if (*link) return *link;
    mini_word *word = *link = ARENA_NEW(m->memory, mini_word, 1);
    word->text = arena_string(m->memory, text, strlen(text));
    word->is_name = isalpha((unsigned char)*text) || *text == '_';
    word->is_number = isdigit((unsigned char)text[*text == '.']);
    word->keeps_name = strncmp(text, "gl_", 3) == 0;
    return word;
}

bool minify_is_swizzle(const mini_word *word) {
    size_t length = strlen(word->text);
    return length <= 4 &&
           (strspn(word->text, "xyzw") == length || strspn(word->text, "rgba") == length ||
            strspn(word->text, "stpq") == length);
}

static word_list words_of(minifier *m, const char *list) {
    word_list words = {0};
    char text[64];
    for (int length = 0; sscanf(list, "%63s%n", text, &length) == 1; list += length)
        *LIST_PUSH(m->memory, words) = minify_word(m, text);
    return words;
}

static void learn(minifier *m, const char *list, name_facts facts, bool are_types) {
    word_list words = words_of(m, list);
    for (int i = 0; i < words.count; i++) {
        mini_word *word = words.items[i];
        word->is_built_in = word->keeps_name = true;
        word->is_type = are_types;
        word->built_in = facts;
    }
}

static name_facts pure(made_of value) {
    return (name_facts){value, .constant = true, .steady = true, .spares_arguments = true};
}

static void learn_types(minifier *m) {
    learn(m,
          "float vec2 vec3 vec4 mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 "
          "mat4x3 mat4x4",
          pure(MADE_OF_FLOAT), true);
    learn(m, "int ivec2 ivec3 ivec4", pure(MADE_OF_INT), true);
    learn(m, "uint uvec2 uvec3 uvec4", pure(MADE_OF_UINT), true);
    learn(m, "bool bvec2 bvec3 bvec4 void", pure(MADE_OF_OTHER), true);
    // A sampler counts as what is read from it.
    learn(m, "sampler1D sampler2D sampler3D samplerCube sampler2DShadow sampler2DArray",
          pure(MADE_OF_FLOAT), false);
}

// Every one must be here, or a shader's own overload of it would take the calls to both.
static void learn_functions(minifier *m) {
    learn(m,
          "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log "
          "exp2 log2 sqrt inversesqrt floor trunc round roundEven ceil fract mod step smoothstep "
          "fma ldexp length distance dot cross normalize faceforward reflect refract "
          "matrixCompMult outerProduct transpose determinant inverse intBitsToFloat "
          "uintBitsToFloat unpackUnorm2x16 unpackSnorm2x16 unpackUnorm4x8 unpackSnorm4x8 "
          "unpackHalf2x16",
          pure(MADE_OF_FLOAT), false);
    learn(m, "floatBitsToUint packUnorm2x16 packSnorm2x16 packUnorm4x8 packSnorm4x8 packHalf2x16",
          pure(MADE_OF_UINT), false);
    learn(m, "floatBitsToInt bitCount findLSB findMSB textureSize", pure(MADE_OF_INT), false);
    learn(m,
          "isnan isinf lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual any all "
          "not true false",
          pure(MADE_OF_OTHER), false);
    learn(m, "bitfieldExtract bitfieldInsert bitfieldReverse packDouble2x32 unpackDouble2x32",
          pure(MADE_OF_UNKNOWN), false);

    name_facts generic = pure(MADE_OF_UNKNOWN);
    generic.follows_argument = true;
    learn(m,
          "abs sign min max clamp mix texelFetch texelFetchOffset textureLod textureLodOffset "
          "textureGrad textureGradOffset textureProjLod textureProjLodOffset textureProjGrad "
          "textureProjGradOffset textureGather textureGatherOffset textureGatherOffsets",
          generic, false);
    // These look at the neighbouring pixels, so it matters in which branch they stand.
    learn(m,
          "texture textureOffset textureProj textureProjOffset dFdx dFdy fwidth dFdxFine dFdyFine "
          "fwidthFine dFdxCoarse dFdyCoarse fwidthCoarse",
          (name_facts){.follows_argument = true, .spares_arguments = true}, false);
    learn(m,
          "modf frexp uaddCarry usubBorrow umulExtended imulExtended textureQueryLod "
          "textureQueryLevels textureSamples interpolateAtCentroid interpolateAtSample "
          "interpolateAtOffset noise1 noise2 noise3 noise4 imageSize imageSamples imageLoad "
          "imageStore imageAtomicAdd imageAtomicMin imageAtomicMax imageAtomicAnd imageAtomicOr "
          "imageAtomicXor imageAtomicExchange imageAtomicCompSwap atomicAdd atomicMin atomicMax "
          "atomicAnd atomicOr atomicXor atomicExchange atomicCompSwap atomicCounter "
          "atomicCounterIncrement atomicCounterDecrement barrier memoryBarrier groupMemoryBarrier "
          "memoryBarrierAtomicCounter memoryBarrierBuffer memoryBarrierShared memoryBarrierImage "
          "EmitVertex EndPrimitive EmitStreamVertex EndStreamPrimitive ftransform texture1D "
          "texture1DProj texture1DLod texture1DProjLod texture2D texture2DProj texture2DLod "
          "texture2DProjLod texture2DRect texture2DRectProj texture3D texture3DProj texture3DLod "
          "texture3DProjLod textureCube textureCubeLod shadow1D shadow2D shadow1DProj shadow2DProj "
          "shadow1DLod shadow2DLod shadow1DProjLod shadow2DProjLod shadow2DRect shadow2DRectProj",
          (name_facts){0}, false);
}

void minify_learn_glsl(minifier *m) {
    static const char *const operators[] = {"",      ",",     "= += -= *= /= %= <<= >>= &= ^= |=",
                                            "?",     "||",    "^^",
                                            "&&",    "|",     "^",
                                            "&",     "== !=", "< > <= >=",
                                            "<< >>", "+ -",   "* / %"};
    m->words = ARENA_NEW(m->memory, mini_word *, BUCKETS);
    for (int level = 0; level < COUNT_OF(operators); level++) {
        word_list words = words_of(m, operators[level]);
        for (int i = 0; i < words.count; i++) words.items[i]->precedence = level;
    }
    word_list qualifiers =
        words_of(m, "const in out inout uniform buffer shared attribute varying centroid sample "
                    "patch flat smooth noperspective invariant precise coherent volatile restrict "
                    "readonly writeonly highp mediump lowp layout");
    for (int i = 0; i < qualifiers.count; i++) qualifiers.items[i]->is_qualifier = true;

    learn_types(m);
    learn_functions(m);
    learn(m, "gl_FragCoord", (name_facts){MADE_OF_FLOAT, .steady = true}, false);
    learn(m, "gl_VertexID gl_InstanceID", (name_facts){MADE_OF_INT, .steady = true}, false);
    // The entry point, and the keywords that are short enough to be taken for a new name.
    learn(m, "main do if in asm for out", (name_facts){0}, false);
}
