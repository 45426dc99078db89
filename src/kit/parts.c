#include "kit/parts.h"

#include "kit/module.h"

const scene_desc *const kit_parts[] = {&font_part,       &noise_volume_part, &sky_part, &shot_part,
                                       &with_wires_part, &with_flock_part,   NULL};
