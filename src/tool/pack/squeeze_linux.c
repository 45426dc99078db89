// The outer ELF file: one segment, which holds the file and the decoder's room.
#include "tool/pack/squeeze_parts.h"

#include <elf.h>
#include <string.h>

// The segment's header lies over the file header's last fields, which count the segments (one, as
// PT_LOAD is) and describe sections, and which the kernel does not otherwise read.
enum { SEGMENT_AT = offsetof(Elf64_Ehdr, e_phnum), HEADER_SIZE = SEGMENT_AT + sizeof(Elf64_Phdr) };
enum { BASE = 0x400000 };

squeeze_bytes squeeze_linux(arena *memory, squeeze_piece executable, error *err) {
    Elf64_Ehdr inner = {0};
    if (executable.size >= sizeof inner) memcpy(&inner, executable.bytes, sizeof inner);
    if (memcmp(inner.e_ident, ELFMAG, SELFMAG) != 0 || inner.e_machine != EM_X86_64) {
        error_write(err, (place){0}, "cannot compress this: it is not an x86-64 executable");
        return (squeeze_bytes){0};
    }
    squeeze_pieces pieces = {0};
    squeeze_sort(memory, executable, &pieces);
    squeeze_bytes boot = squeeze_part(LINUX_BOOT);
    squeeze_payload payload =
        squeeze_encode(memory, squeeze_part(LINUX_LOADER), (unpack_job){0}, pieces);
    size_t size = HEADER_SIZE + boot.size + sizeof(unpack_boot_plan) + payload.stream.size;
    uint32_t room_at = squeeze_round_up(size, PAGE);

    Elf64_Ehdr file = {
        .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
        .e_type = ET_EXEC,
        .e_machine = EM_X86_64,
        .e_version = EV_CURRENT,
        .e_entry = BASE + UNPACK_BOOT_AT,
        .e_phoff = SEGMENT_AT,
        .e_ehsize = sizeof(Elf64_Ehdr),
        .e_phentsize = sizeof(Elf64_Phdr)};
    Elf64_Phdr segment = {.p_type = PT_LOAD,
                          .p_flags = PF_R | PF_W | PF_X,
                          .p_vaddr = BASE,
                          .p_filesz = size,
                          .p_memsz = room_at + payload.room,
                          .p_align = PAGE};
    squeeze_bytes parts[] = {{(uint8_t *)&file, SEGMENT_AT}, {(uint8_t *)&segment, sizeof segment}};
    squeeze_bytes headers = squeeze_join(memory, parts, COUNT_OF(parts));
    return squeeze_wrap(memory, (squeeze_wrapping){headers, boot, room_at}, payload);
}
