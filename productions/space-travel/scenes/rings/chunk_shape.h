// The shapes of the chunks of ice: slabs and shards, each cut from a block by a few planes.
#pragma once

#include <orrery/instances.h>

enum { CHUNK_PLANES = 14, CHUNK_FRACTURES = 7 }; // chunk.frag has the same numbers.

// How finely a chunk is modelled. Each keeps one grade, so none changes as it comes nearer.
typedef enum { CHUNK_PLAIN, CHUNK_ROUGH, CHUNK_FINE, CHUNK_GRADES } chunk_grade;

typedef struct {
    vec4s planes[CHUNK_PLANES]; // An outward normal and a distance each. Light is traced in them.
    vec4s fractures[CHUNK_FRACTURES]; // Likewise, but these run through it.
    instance_model models[CHUNK_GRADES];
} chunk_shape;

// `proportions` are the half sides of the block, of which the longest should be about 1.
chunk_shape chunk_carve(const scene_frame *f, vec3s proportions, uint32_t seed);
