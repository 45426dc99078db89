// An OpenGL context through EGL, with no display: on a GPU if there is one, or else in software.
#include "platform/platform.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>
#include <string.h>

struct headless {
    EGLDisplay display;
    EGLContext context;
};

enum { MAX_DEVICES = 16 };

static EGLContext create_context(EGLDisplay display, int major, int minor) {
    const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                             major,
                             EGL_CONTEXT_MINOR_VERSION,
                             minor,
                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                             EGL_NONE};
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
}

static headless *open_on(EGLenum platform, void *device, int major, int minor) {
    EGLDisplay display = eglGetPlatformDisplay(platform, device, NULL);
    if (!display || !eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) return NULL;
    EGLContext context = create_context(display, major, minor);
    headless *opened = NULL;
    if (context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
        opened = malloc(sizeof *opened);
    if (opened) *opened = (headless){display, context};
    return opened;
}

static headless *open_on_gpu(void) {
    PFNEGLQUERYDEVICESEXTPROC list =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!list || !describe || !list(MAX_DEVICES, devices, &count)) return NULL;
    headless *opened = NULL;
    for (int i = 0; i < count && !opened; i++) {
        const char *extensions = describe(devices[i], EGL_EXTENSIONS);
        if (extensions && !strstr(extensions, "EGL_MESA_device_software"))
            opened = open_on(EGL_PLATFORM_DEVICE_EXT, devices[i], 4, 5);
    }
    return opened;
}

headless *headless_open(error *err) {
    headless *opened = getenv("LIBGL_ALWAYS_SOFTWARE") ? NULL : open_on_gpu();
    if (!opened) opened = open_on(EGL_PLATFORM_SURFACELESS_MESA, NULL, 4, 5);
    // Any context at all lets gfx_create name what the machine does have.
    if (!opened) opened = open_on(EGL_PLATFORM_SURFACELESS_MESA, NULL, 1, 0);
    if (!opened)
        error_write(
            err, (place){0},
            "Orrery needs OpenGL 4.5, but found no OpenGL driver at all; install Mesa's (on "
            "Debian: libegl-mesa0 and libgl1-mesa-dri)");
    return opened;
}

// The display stays initialised: terminating it would unload the driver, for nothing.
void headless_close(headless *context) {
    if (!context) return;
    eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(context->display, context->context);
    free(context);
}

gfx_function headless_lookup(const char *name) { return eglGetProcAddress(name); }
