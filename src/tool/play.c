#include "tool/verbs.h"

bool verb_play(project *p, const options *o, error *err) {
    (void)p, (void)o;
    return FAIL(err, "no window");
}
