// Timer queries.
#include "gfx/context.h"

void gfx_stamp(gfx_context *gfx, int stamp) {
    if (!gfx->stamps[stamp]) gl_of(gfx)->GenQueries(1, &gfx->stamps[stamp]);
    gl_of(gfx)->QueryCounter(gfx->stamps[stamp], GL_TIMESTAMP);
}

double gfx_stamp_seconds(gfx_context *gfx, int stamp) {
    GLuint64 nanoseconds = 0;
    gl_of(gfx)->GetQueryObjectui64v(gfx->stamps[stamp], GL_QUERY_RESULT, &nanoseconds);
    return 1e-9 * (double)nanoseconds;
}
