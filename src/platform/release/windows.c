// A release on Windows: WinAPI, WGL and waveOut, with the system's own C library.
#include "platform/release/system.h"

#include "gfx/windows/thunks.h"
#include <orrery/song.h>
#include <stdlib.h>
#include <windows.h>

enum { WGL_CONTEXT_MAJOR_VERSION = 0x2091, WGL_CONTEXT_MINOR_VERSION = 0x2092 };
enum { QUEUED_BLOCKS = 12, FRAME_BYTES = 4 };

// Of ucrtbase.dll. Its start-up code, which a release leaves out, would call this.
int _configure_narrow_argv(int mode); // NOLINT(bugprone-reserved-identifier)

__attribute__((used)) void release_entry(void) {
    _configure_narrow_argv(1);
    release_main(__argc, __argv);
}

// The compiler pairs sines with cosines, and MinGW would do those on the x87, which is slow.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
__attribute__((used)) void sincosf(float angle, float *sine, float *cosine) {
    volatile float again = angle; // Or these two would be paired as well.
    *sine = sinf(angle);
    *cosine = cosf(again);
}

void system_exit(const char *complaint) {
    DWORD written = 0;
    if (complaint && !WriteFile(GetStdHandle(STD_ERROR_HANDLE), complaint, (DWORD)strlen(complaint),
                                &written, NULL))
        MessageBoxA(NULL, complaint, NULL, MB_TOPMOST);
    // Not ExitProcess, which would unload the driver under its own threads.
    for (;;) TerminateProcess(GetCurrentProcess(), complaint != NULL);
}

double system_seconds(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (double)now.QuadPart / (double)rate.QuadPart;
}

void system_nap(void) { Sleep(4); }

static HANDLE start_thread(system_job job, void *user) {
    enum { STACK_BYTES = 8 << 20 }; // As on Linux, where the scenes were written.
    return CreateThread(NULL, STACK_BYTES, (LPTHREAD_START_ROUTINE)(void (*)(void))job, user,
                        STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}

void system_start_thread(system_job job, void *user) { start_thread(job, user); }

void system_run_together(system_job job, void *user) {
    HANDLE others[SYSTEM_MOST_THREADS];
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    int count = min_int((int)machine.dwNumberOfProcessors, SYSTEM_MOST_THREADS) - 1;
    for (int i = 0; i < count; i++) others[i] = start_thread(job, user);
    job(user);
    for (int i = 0; i < count; i++) {
        WaitForSingleObject(others[i], INFINITE);
        CloseHandle(others[i]);
    }
}

// ---- The screen. `native` is the window's device context. ----

// OpenGL 1.1 is in the system's library, and all the rest in the driver's.
static gl_function find_gl(const char *name) {
    PROC found = GetProcAddress(GetModuleHandleA("opengl32"), name);
    return (gl_function)(found ? found : wglGetProcAddress(name));
}

static void *draw_in_context(void *user) {
    static const PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format,
                                                 .nVersion = 1,
                                                 .dwFlags = PFD_DRAW_TO_WINDOW |
                                                            PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
                                                 .cColorBits = 32};
    static const int wanted[] = {WGL_CONTEXT_MAJOR_VERSION, 4, WGL_CONTEXT_MINOR_VERSION, 5, 0};
    screen *s = user;
    HDC device = (HDC)s->native;
    SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);
    wglMakeCurrent(device, wglCreateContext(device)); // An old context, to ask for a new one with.

    HGLRC(*create)
    (HDC, HGLRC, const int *) =
        (HGLRC(*)(HDC, HGLRC, const int *))find_gl("wglCreateContextAttribsARB");
    HGLRC context = create ? create(device, NULL, wanted) : NULL;
    if (!context || !wglMakeCurrent(device, context)) system_exit(SCREEN_TOO_OLD);
    BOOL (*set_interval)(int) = (BOOL(*)(int))find_gl("wglSwapIntervalEXT");
    if (set_interval) set_interval(1);
    gl_thunks_fill(find_gl);
    return s->draw(s);
}

static LRESULT CALLBACK answer(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_CLOSE || (message == WM_KEYDOWN && (first == VK_ESCAPE || first == 'Q')))
        system_exit(NULL);
    return DefWindowProcA(window, message, first, second);
}

void screen_run(screen *s) {
    static const WNDCLASSA class = {
        .style = CS_OWNDC, .lpfnWndProc = answer, .lpszClassName = "demo"};
    SetProcessDPIAware();
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED); // And so no screen saver.
    RegisterClassA(&class);
    DWORD style = s->mode == SCREEN_HIDDEN ? WS_POPUP : WS_CAPTION | WS_SYSMENU | WS_VISIBLE;
    int corner = CW_USEDEFAULT;
    if (s->mode == SCREEN_FULL) {
        style = WS_POPUP | WS_VISIBLE;
        corner = 0;
        s->width = GetSystemMetrics(SM_CXSCREEN);
        s->height = GetSystemMetrics(SM_CYSCREEN);
        ShowCursor(FALSE);
    }
    RECT frame = {0, 0, s->width, s->height};
    AdjustWindowRect(&frame, style, FALSE);
    s->native = (struct native_screen *)GetDC(CreateWindowExA(
        0, class.lpszClassName, s->title, style, corner, corner, frame.right - frame.left,
        frame.bottom - frame.top, NULL, NULL, NULL, NULL));
    system_start_thread(draw_in_context, s);
    for (MSG message;; DispatchMessageA(&message)) GetMessageA(&message, NULL, 0, 0);
}

void screen_show(screen *s) { SwapBuffers((HDC)s->native); }

// ---- Sound out ----

struct speaker {
    HWAVEOUT device;
    DWORD blocks; // Written so far.
    WAVEHDR queue[QUEUED_BLOCKS];
};

speaker *speaker_open(void) {
    static const WAVEFORMATEX format = {WAVE_FORMAT_PCM, 2,  MUSIC_RATE, FRAME_BYTES * MUSIC_RATE,
                                        FRAME_BYTES,     16, 0};
    speaker *s = calloc(1, sizeof *s);
    if (s && waveOutOpen(&s->device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) == 0) return s;
    free(s);
    return NULL;
}

int speaker_write(speaker *s, const int16_t *stereo) {
    WAVEHDR *block = &s->queue[s->blocks++ % QUEUED_BLOCKS];
    while (waveOutUnprepareHeader(s->device, block, sizeof *block) == WAVERR_STILLPLAYING)
        system_nap();
    *block = (WAVEHDR){.lpData = (char *)stereo, .dwBufferLength = FRAME_BYTES * SPEAKER_BLOCK};
    waveOutPrepareHeader(s->device, block, sizeof *block);
    waveOutWrite(s->device, block, sizeof *block);
    MMTIME heard = {.wType = TIME_SAMPLES};
    waveOutGetPosition(s->device, &heard, sizeof heard);
    return (int)(s->blocks * SPEAKER_BLOCK - heard.u.sample);
}
