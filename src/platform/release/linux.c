// A release on Linux: Xlib, GLX and ALSA.
#include "platform/release/system.h"

#include <GL/glx.h>
#include <X11/Xatom.h>
#include <X11/keysym.h>
#include <alsa/asoundlib.h>
#include <orrery/song.h>
#include <pthread.h>

enum { SOUND_BUFFER_MICROSECONDS = 200000 };

// The kernel leaves argc and then argv on the stack. The dynamic linker has already set up libc.
__attribute__((naked, used)) void release_entry(void) {
    __asm__("pop %rdi; mov %rsp, %rsi; push %rax; call release_main");
}

void system_exit(const char *complaint) {
    if (complaint) dprintf(STDERR_FILENO, "%s\n", complaint);
    _exit(complaint != NULL); // Not exit, which would unload the driver under its own threads.
}

double system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void system_nap(void) { usleep(4000); }

void system_start_thread(system_job job, void *user) {
    pthread_t thread;
    pthread_create(&thread, NULL, job, user);
}

void system_run_together(system_job job, void *user) {
    pthread_t others[SYSTEM_MOST_THREADS];
    int wanted = min_int((int)sysconf(_SC_NPROCESSORS_ONLN), SYSTEM_MOST_THREADS) - 1, count = 0;
    while (count < wanted && pthread_create(&others[count], NULL, job, user) == 0) count++;
    job(user);
    while (count--) pthread_join(others[count], NULL);
}

// ---- The screen ----

typedef struct native_screen {
    Display *display;
    Window window;
    GLXFBConfig config;
} native_screen;

#define GLX_EXTENSION(type, name) ((type)glXGetProcAddress((const GLubyte *)(name)))

// Asking for too new a context is an X error, which would otherwise end the program.
static int ignore_error(Display *display, XErrorEvent *event) {
    return (void)display, (void)event, 0;
}

static void *draw_in_context(void *user) {
    // clang-format off
    static const int wanted[] = {GLX_CONTEXT_MAJOR_VERSION_ARB, 4,
                                 GLX_CONTEXT_MINOR_VERSION_ARB, 5, None};
    // clang-format on
    screen *s = user;
    const native_screen *x = s->native;
    GLXContext context =
        GLX_EXTENSION(PFNGLXCREATECONTEXTATTRIBSARBPROC,
                      "glXCreateContextAttribsARB")(x->display, x->config, NULL, True, wanted);
    if (!context || !glXMakeCurrent(x->display, x->window, context)) system_exit(SCREEN_TOO_OLD);
    GLX_EXTENSION(PFNGLXSWAPINTERVALEXTPROC, "glXSwapIntervalEXT")(x->display, x->window, 1);
    return s->draw(s);
}

static void set_atom(const native_screen *x, const char *property, const char *value) {
    Atom atom = XInternAtom(x->display, value, False);
    XChangeProperty(x->display, x->window, XInternAtom(x->display, property, False), XA_ATOM, 32,
                    PropModeReplace, (unsigned char *)&atom, 1);
}

static void open_window(screen *s, native_screen *x) {
    static const int wanted[] = {GLX_DOUBLEBUFFER, True, GLX_RED_SIZE, 8, None};
    int count = 0;
    GLXFBConfig *configs = glXChooseFBConfig(x->display, DefaultScreen(x->display), wanted, &count);
    if (!configs) system_exit(SCREEN_TOO_OLD);
    const XVisualInfo *visual = glXGetVisualFromFBConfig(x->display, x->config = *configs);

    Window root = DefaultRootWindow(x->display);
    Pixmap clear = XCreateBitmapFromData(x->display, root, "", 1, 1);
    XColor black = {0};
    XSetWindowAttributes attributes = {
        .event_mask = KeyPressMask | StructureNotifyMask,
        .colormap = XCreateColormap(x->display, root, visual->visual, AllocNone),
        .cursor = XCreatePixmapCursor(x->display, clear, clear, &black, &black, 0, 0)};
    if (s->mode == SCREEN_FULL) {
        s->width = DefaultScreenOfDisplay(x->display)->width;
        s->height = DefaultScreenOfDisplay(x->display)->height;
    }
    x->window = XCreateWindow(x->display, root, 0, 0, (unsigned)s->width, (unsigned)s->height, 0,
                              visual->depth, InputOutput, visual->visual,
                              CWBackPixel | CWBorderPixel | CWEventMask | CWColormap | CWCursor,
                              &attributes);
    XStoreName(x->display, x->window, s->title);
    set_atom(x, "WM_PROTOCOLS", "WM_DELETE_WINDOW");
    if (s->mode == SCREEN_FULL) set_atom(x, "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN");
    if (s->mode != SCREEN_HIDDEN) XMapWindow(x->display, x->window);
}

void screen_run(screen *s) {
    XInitThreads();
    XSetErrorHandler(ignore_error);
    native_screen x = {.display = XOpenDisplay(NULL)};
    if (!x.display) system_exit("This demo needs a display.");
    open_window(s, s->native = &x);
    system_start_thread(draw_in_context, s);

    // It polls, since a thread that waits in Xlib can hold up the driver's replies.
    for (;; system_nap())
        while (XPending(x.display)) {
            XEvent event;
            XNextEvent(x.display, &event);
            KeySym key = event.type == KeyPress ? XLookupKeysym(&event.xkey, 0) : NoSymbol;
            if (event.type == ClientMessage || key == XK_Escape || key == XK_q) system_exit(NULL);
            if (event.type == ConfigureNotify) {
                s->width = event.xconfigure.width;
                s->height = event.xconfigure.height;
            }
        }
}

void screen_show(screen *s) {
    XResetScreenSaver(s->native->display);
    glXSwapBuffers(s->native->display, s->native->window);
}

// ---- Sound out ----

speaker *speaker_open(void) {
    snd_pcm_t *device = NULL;
    bool ok = snd_pcm_open(&device, "default", SND_PCM_STREAM_PLAYBACK, 0) == 0 &&
              snd_pcm_set_params(device, SND_PCM_FORMAT_S16_LE, SND_PCM_ACCESS_RW_INTERLEAVED, 2,
                                 MUSIC_RATE, true, SOUND_BUFFER_MICROSECONDS) == 0;
    return ok ? (speaker *)device : NULL;
}

int speaker_write(speaker *s, const int16_t *stereo) {
    snd_pcm_t *device = (snd_pcm_t *)s;
    snd_pcm_sframes_t result = 0;
    do result = snd_pcm_writei(device, stereo, SPEAKER_BLOCK);
    while (result < 0 && snd_pcm_recover(device, (int)result, true) == 0);
    snd_pcm_delay(device, &result);
    return (int)result;
}
