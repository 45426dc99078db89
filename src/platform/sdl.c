// The window, its keys, sound out and threads. The only file that knows of SDL.
#include "platform/platform.h"

#include <SDL.h>
#include <assert.h>

thread *thread_start(int (*job)(void *user), void *user) {
    SDL_Thread *started = SDL_CreateThread(job, "orrery", user);
    assert(started);
    return (thread *)started;
}

void thread_join(thread *running) { SDL_WaitThread((SDL_Thread *)running, NULL); }

typedef struct {
    void (*job)(void *user, int index);
    void *user;
    int count;
    SDL_atomic_t next;
} shared_loop;

static int take_turns(void *shared) {
    shared_loop *loop = shared;
    for (int i = SDL_AtomicAdd(&loop->next, 1); i < loop->count; i = SDL_AtomicAdd(&loop->next, 1))
        loop->job(loop->user, i);
    return 0;
}

// A thread starts in some tens of microseconds, which is too little to keep a pool for.
void thread_parallel_for(int count, void (*job)(void *user, int index), void *user) {
    shared_loop loop = {.job = job, .user = user, .count = count};
    thread *others[15];
    int other_count = min_int(min_int(SDL_GetCPUCount(), count) - 1, COUNT_OF(others));
    for (int i = 0; i < other_count; i++) others[i] = thread_start(take_turns, &loop);
    take_turns(&loop);
    for (int i = 0; i < other_count; i++) thread_join(others[i]);
}

struct window {
    SDL_Window *frame;
    SDL_GLContext context;
    double shown_at;
};

// With no display, SDL falls back on a driver that draws to nowhere.
static bool find_display(void) {
    // Wayland cannot work without this folder, and complains aloud if it is tried.
    if (!SDL_getenv("XDG_RUNTIME_DIR")) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0;
}

static SDL_GLContext create_context(SDL_Window *frame, int major, int minor, int profile) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    return SDL_GL_CreateContext(frame);
}

static bool open_frame(window *w, const char *title, int width, int height, error *err) {
    if (!find_display())
        return FAIL(err, "there is no display to open a window on; draw a frame without one: "
                         "orrery --capture frame.png --time 10");
    // The default asks for as few as two bits a colour, and for a depth buffer.
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    w->frame =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (w->frame) w->context = create_context(w->frame, 4, 5, SDL_GL_CONTEXT_PROFILE_CORE);
    // Any context at all lets gfx_create name what the machine does have.
    if (w->frame && !w->context) w->context = create_context(w->frame, 2, 1, 0);
    return w->context ||
           FAIL(err,
                "Orrery needs OpenGL 4.5, but this display has no OpenGL (%s); install a "
                "graphics driver, or use --capture",
                SDL_GetError());
}

window *window_open(const char *title, int width, int height, bool fullscreen, error *err) {
    window *w = SDL_calloc(1, sizeof *w);
    assert(w);
    if (!open_frame(w, title, width, height, err)) {
        window_close(w);
        return NULL;
    }
    SDL_GL_SetSwapInterval(1);
    window_take_text(false); // Or an input method would take the letter keys.
    if (fullscreen) window_toggle_fullscreen(w);
    return w;
}

void window_close(window *w) {
    if (!w) return;
    if (w->context) SDL_GL_DeleteContext(w->context);
    if (w->frame) SDL_DestroyWindow(w->frame);
    SDL_free(w);
    SDL_Quit();
}

gfx_function window_lookup(const char *name) { return (gfx_function)SDL_GL_GetProcAddress(name); }

void window_hold_context(window *w, bool hold) {
    SDL_GL_MakeCurrent(w->frame, hold ? w->context : NULL);
}

void window_pixels(const window *w, int *width, int *height) {
    SDL_GL_GetDrawableSize(w->frame, width, height);
    *width = max_int(*width, 1);
    *height = max_int(*height, 1);
}

float window_density(const window *w) {
    int width = 0, height = 0, points = 0;
    window_pixels(w, &width, &height);
    SDL_GetWindowSize(w->frame, &points, NULL);
    return (float)width / (float)max_int(points, 1);
}

void window_take_text(bool wanted) {
    if (wanted != SDL_IsTextInputActive()) (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
}

void window_set_title(window *w, const char *title) {
    if (SDL_strcmp(SDL_GetWindowTitle(w->frame), title) != 0) SDL_SetWindowTitle(w->frame, title);
}

void window_toggle_fullscreen(window *w) {
    bool was_full = SDL_GetWindowFlags(w->frame) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(w->frame, was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(was_full ? SDL_ENABLE : SDL_DISABLE);
}

bool window_is_minimised(const window *w) {
    return SDL_GetWindowFlags(w->frame) & SDL_WINDOW_MINIMIZED;
}

void window_show(window *w) {
    SDL_GL_SwapWindow(w->frame);
    // Software drivers and hidden windows do not wait for the refresh, and would spin.
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(w->frame), &mode);
    double period = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
    platform_sleep(w->shown_at + 0.75 * period - platform_seconds());
    w->shown_at = platform_seconds();
}

// Zero for a key that has no code.
static int key_code(SDL_Keycode key) {
    static const int others[][2] = {
        {SDLK_BACKSPACE, KEY_BACKSPACE}, {SDLK_TAB, KEY_TAB},       {SDLK_RETURN, KEY_ENTER},
        {SDLK_KP_ENTER, KEY_ENTER},      {SDLK_LSHIFT, KEY_SHIFT},  {SDLK_RSHIFT, KEY_SHIFT},
        {SDLK_LCTRL, KEY_CONTROL},       {SDLK_RCTRL, KEY_CONTROL}, {SDLK_LALT, KEY_ALT},
        {SDLK_ESCAPE, KEY_ESCAPE},       {SDLK_SPACE, KEY_SPACE},   {SDLK_PAGEUP, KEY_PAGE_UP},
        {SDLK_PAGEDOWN, KEY_PAGE_DOWN},  {SDLK_END, KEY_END},       {SDLK_HOME, KEY_HOME},
        {SDLK_LEFT, KEY_LEFT},           {SDLK_UP, KEY_UP},         {SDLK_RIGHT, KEY_RIGHT},
        {SDLK_DOWN, KEY_DOWN},           {SDLK_DELETE, KEY_DELETE}, {SDLK_COMMA, KEY_COMMA},
        {SDLK_PERIOD, KEY_PERIOD},
    };
    if (key >= SDLK_a && key <= SDLK_z) return key - SDLK_a + 'A';
    if (key >= SDLK_0 && key <= SDLK_9) return key;
    if (key >= SDLK_F1 && key <= SDLK_F12) return key - SDLK_F1 + KEY_F1;
    for (int i = 0; i < COUNT_OF(others); i++)
        if (others[i][0] == key) return others[i][1];
    return 0;
}

static window_event translate(const window *w, const SDL_Event *event) {
    window_event ours = {0};
    float density = window_density(w);
    switch (event->type) {
    case SDL_QUIT: ours.kind = EVENT_CLOSE; break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
            event->window.event == SDL_WINDOWEVENT_RESTORED ||
            event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
            ours.kind = EVENT_REDRAW;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        ours = (window_event){.code = key_code(event->key.keysym.sym),
                              .down = event->key.state,
                              .repeat = event->key.repeat};
        if (ours.code) ours.kind = EVENT_KEY;
        break;
    case SDL_TEXTINPUT:
        ours.kind = EVENT_TEXT;
        SDL_strlcpy(ours.text, event->text.text, sizeof ours.text);
        break;
    case SDL_MOUSEMOTION:
        ours = (window_event){EVENT_POINTER, .x = density * (float)event->motion.x,
                              .y = density * (float)event->motion.y};
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        ours = (window_event){EVENT_BUTTON,
                              event->button.button == SDL_BUTTON_LEFT ? BUTTON_LEFT : BUTTON_RIGHT,
                              event->button.state, .x = density * (float)event->button.x,
                              .y = density * (float)event->button.y};
        break;
    case SDL_MOUSEWHEEL: ours = (window_event){EVENT_WHEEL, .y = (float)event->wheel.y}; break;
    default: break;
    }
    return ours;
}

window_event window_next_event(window *w, double seconds) {
    SDL_Event event;
    window_event ours = {0};
    for (int ms = (int)(1000 * seconds); !ours.kind && SDL_WaitEventTimeout(&event, ms); ms = 0)
        ours = translate(w, &event);
    return ours;
}

bool window_pointer_moves_next(void) {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0 &&
           next.type == SDL_MOUSEMOTION;
}

struct speaker {
    SDL_AudioDeviceID device;
    SDL_AudioSpec format;
    speaker_source source;
    void *user;
};

static void fill_block(void *user, Uint8 *bytes, int size) {
    const speaker *s = user;
    s->source(s->user, (int16_t *)bytes, size / (int)(2 * sizeof(int16_t)));
}

speaker *speaker_open(int rate, speaker_source source, void *user, error *err) {
    speaker *s = SDL_calloc(1, sizeof *s);
    assert(s);
    *s = (speaker){.source = source, .user = user};
    // A long block, since a software renderer leaves the sound's thread little of the processor.
    SDL_AudioSpec wanted = {.freq = rate,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = 1024,
                            .callback = fill_block,
                            .userdata = s};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        s->device = SDL_OpenAudioDevice(NULL, 0, &wanted, &s->format, 0);
    if (s->device) return s;
    error_write(err, (place){0}, "%s", SDL_GetError());
    SDL_free(s);
    return NULL;
}

void speaker_start(speaker *s) { SDL_PauseAudioDevice(s->device, 0); }

void speaker_close(speaker *s) {
    if (s) SDL_CloseAudioDevice(s->device);
    SDL_free(s);
}

bool speaker_is_lost(const speaker *s) {
    return SDL_GetAudioDeviceStatus(s->device) == SDL_AUDIO_STOPPED;
}

double speaker_block_seconds(const speaker *s) {
    return (double)s->format.samples / s->format.freq;
}

void speaker_lock(speaker *s, bool locked) {
    if (s) (locked ? SDL_LockAudioDevice : SDL_UnlockAudioDevice)(s->device);
}
