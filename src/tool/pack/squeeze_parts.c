#include "tool/pack/squeeze_parts.h"

#define EMBED(name)                                                                                \
    extern uint8_t squeeze_##name[], squeeze_##name##_end[];                                       \
    __asm__(".pushsection .rodata\n"                                                               \
            "squeeze_" #name ": .incbin \"" UNPACK_PARTS "/" #name ".bin\"\n"                      \
            "squeeze_" #name "_end: .popsection")

EMBED(linux_boot);
EMBED(decoder);
EMBED(linux_loader);
EMBED(windows_boot);
EMBED(windows_loader);

squeeze_bytes squeeze_part(squeeze_part_name name) {
    uint8_t *const bounds[][2] = {
        [LINUX_BOOT] = {squeeze_linux_boot, squeeze_linux_boot_end},
        [DECODER] = {squeeze_decoder, squeeze_decoder_end},
        [LINUX_LOADER] = {squeeze_linux_loader, squeeze_linux_loader_end},
        [WINDOWS_BOOT] = {squeeze_windows_boot, squeeze_windows_boot_end},
        [WINDOWS_LOADER] = {squeeze_windows_loader, squeeze_windows_loader_end},
    };
    return (squeeze_bytes){bounds[name][0], (uint32_t)(bounds[name][1] - bounds[name][0])};
}
