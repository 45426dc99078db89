// All that a scene in C needs. Define `const scene_desc scene_NAME` in scenes/NAME/NAME.c.
#pragma once

#include <orrery/curve.h>
#include <orrery/font.h>
#include <orrery/frame.h>
#include <orrery/noise.h>
#include <orrery/simulation.h>
