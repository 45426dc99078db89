/* Links a stage of the unpacker as bare bytes that run at any address. The first stage must know
   where in the file it is, and the stream: see cmake/unpack.cmake. */
OUTPUT_FORMAT(binary)
SECTIONS {
    unpack_file = 0;
    unpack_stream = headers_size;
    unpack_stream_break = 512;
    .code address : {
        *(.entry) *(.text* .rodata*)
        unpack_data = .;
    }
    /DISCARD/ : { *(*) }
}
