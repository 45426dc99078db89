# Builds the unpacker (src/release/unpack*) as bare x86-64 code, for the tool to embed. The same
# compiler serves for Windows, since the code calls no library.
include(CheckCCompilerFlag)
check_c_compiler_flag(-Oz has_oz)
set(unpack_flags -std=c11 $<IF:$<BOOL:${has_oz}>,-Oz,-Os> -Wall -Wextra -Wconversion -msse4.1 -fwrapv
    -fpie -ffreestanding -mno-red-zone -fno-stack-protector -fcf-protection=none
    -fno-stack-clash-protection -fno-asynchronous-unwind-tables -fno-jump-tables
    -nostdlib -static -no-pie -Wl,--build-id=none -T src/release/unpack.ld)
if(CMAKE_C_COMPILER_ID STREQUAL GNU) # Each of these makes the compressed decoder smaller.
  list(APPEND unpack_flags -fno-tree-vectorize -fno-tree-forwprop -fno-tree-vrp -fno-schedule-insns2
       -fno-tree-loop-optimize -fno-move-loop-invariants -fno-expensive-optimizations -mno-stv)
endif()
file(GLOB unpack_files CONFIGURE_DEPENDS src/release/unpack*)

# The numbers matter to the first stage only, and match squeeze_linux.c and squeeze_windows.c.
function(unpack_part name source headers_size address)
  set(part ${CMAKE_BINARY_DIR}/${name}.bin)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set(command ${CMAKE_C_COMPILER} -Wl,--defsym=headers_size=${headers_size},--defsym=address=${address} ${unpack_flags}
                src/release/${source} -o ${part})
  else()
    set(command ${CMAKE_COMMAND} -E touch ${part})
  endif()
  add_custom_command(OUTPUT ${part} COMMAND ${command} DEPENDS ${unpack_files} VERBATIM
                     WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
  set_property(SOURCE src/tool/pack/squeeze_parts.c APPEND PROPERTY OBJECT_DEPENDS ${part})
endfunction()

unpack_part(linux_boot unpack_boot.c 112 512)
unpack_part(windows_boot unpack_boot.c 208 4096+112)
unpack_part(decoder unpack.c 0 0)
unpack_part(linux_loader unpack_linux.c 0 0)
unpack_part(windows_loader unpack_windows.c 0 0)
set_property(SOURCE src/tool/pack/squeeze_parts.c PROPERTY
             COMPILE_DEFINITIONS UNPACK_PARTS="${CMAKE_BINARY_DIR}")
