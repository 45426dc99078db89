// Stands before every file of a release but the platform's, precompiled.
#pragma once

#include <cglm/common.h>

// cglm has all its functions inlined. Left to choose, the compiler keeps one copy of the long ones.
#undef CGLM_INLINE
#define CGLM_INLINE static inline

#define PARAM_ABOUT(text) NULL

#include <orrery/maths.h>
