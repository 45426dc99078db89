cmake_minimum_required(VERSION 3.20)
project(orrery VERSION 0.1.0 LANGUAGES C CXX)

option(ORRERY_TESTS "Build the tests, and treat warnings as errors" OFF)
option(ORRERY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# No fused multiply-add: every target must compute the same meshes and samples.
add_compile_options(-O2 -ffp-contract=off -fno-math-errno
                    -Wall -Wextra -Wconversion -Wshadow
                    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes>)
if(ORRERY_TESTS)
  add_compile_options(-Werror)
endif()
if(ORRERY_SANITIZE)
  add_compile_options(-O1 -g -fsanitize=address,undefined,float-cast-overflow
                      -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(loaders REQUIRED IMPORTED_TARGET
                  expat libopenmpt libxxhash sndfile soxr stb)
pkg_check_modules(system REQUIRED IMPORTED_TARGET sdl2 egl imgui)
pkg_check_modules(writers REQUIRED IMPORTED_TARGET libcjson libebur128 md4c md4c-html zlib)

# The editor's typeface, or the system's nearest to it.
execute_process(COMMAND fc-match -f %{file} Roboto OUTPUT_VARIABLE font COMMAND_ERROR_IS_FATAL ANY)

# The engine and all below it: libc and libm only.
file(GLOB sources CONFIGURE_DEPENDS src/base/*.c src/gfx/*.c src/gfx/desktop/*.c
     src/kit/*.c src/engine/*.c)
add_library(orrery_engine STATIC ${sources})
target_include_directories(orrery_engine PUBLIC include PRIVATE src)
target_link_libraries(orrery_engine PUBLIC m)

include(cmake/productions.cmake)
include(cmake/unpack.cmake)

add_executable(paint_sunset tools/paint_sunset.c productions/megademo/common/film.c)
target_include_directories(paint_sunset PRIVATE productions/megademo)
target_link_libraries(paint_sunset PRIVATE orrery_engine)

add_executable(paint_stars tools/paint_stars.c)
target_link_libraries(paint_stars PRIVATE orrery_engine PkgConfig::loaders)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}
     include/*.h src/*.[ch] productions/*.[ch] productions/*.inc)
add_custom_command(OUTPUT digest.c DEPENDS ${sources} WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} VERBATIM
                   COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}"
                           -DOUTPUT=${CMAKE_BINARY_DIR}/digest.c -P cmake/digest.cmake)

# Wasteland as a MicroW8 cart.
find_program(WAT2WASM wat2wasm REQUIRED)
add_library(upkr STATIC tools/cart/upkr.c)
target_link_libraries(upkr PUBLIC orrery_engine)
add_executable(pack_cart tools/cart/pack_cart.c)
target_link_libraries(pack_cart PRIVATE upkr)
set(cart_text ${CMAKE_SOURCE_DIR}/productions/wasteland/cart.wat)
add_custom_command(OUTPUT wasteland.uw8 BYPRODUCTS wasteland.wasm DEPENDS ${cart_text} pack_cart
                   COMMAND ${WAT2WASM} --no-check ${cart_text} -o wasteland.wasm
                   COMMAND pack_cart wasteland.wasm wasteland.uw8)
add_custom_target(cart DEPENDS wasteland.uw8)

# All the rest but main, so that the tests can link it too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/platform/*.c src/load/*.c src/tool/*.c*)
list(FILTER sources EXCLUDE REGEX "/main\\.c$|/platform/release/")
add_library(orrery_tool STATIC ${sources} ${CMAKE_BINARY_DIR}/bundled_symbols.c digest.c)
target_include_directories(orrery_tool PUBLIC src)
target_compile_definitions(orrery_tool PUBLIC _GNU_SOURCE ORRERY_VERSION="${PROJECT_VERSION}"
                                              ORRERY_DATA="${CMAKE_SOURCE_DIR}"
                                       PRIVATE ORRERY_FONT="${font}")
target_link_libraries(orrery_tool PUBLIC orrery_productions orrery_engine
                                         PkgConfig::loaders PkgConfig::system PkgConfig::writers)
set_source_files_properties(src/tool/film/yuv.c PROPERTIES COMPILE_OPTIONS -O3) # For its vectors.

# C that is compiled at load may call any of the engine.
function(export_engine program)
  target_link_options(${program} PRIVATE
                      LINKER:--whole-archive,$<TARGET_FILE:orrery_engine>,--no-whole-archive)
  set_target_properties(${program} PROPERTIES ENABLE_EXPORTS ON)
endfunction()

add_executable(orrery src/tool/main.c)
target_link_libraries(orrery PRIVATE orrery_tool)
export_engine(orrery)
add_dependencies(orrery cart)

include(cmake/install.cmake)

if(ORRERY_TESTS)
  # `orrery` compiles these itself. They are here for the warnings and the linter.
  file(GLOB sources CONFIGURE_DEPENDS src/release/*.c src/web/*.c src/web/explain/*.c
       src/platform/release/linux.c examples/*/scenes/*/*.c)
  list(FILTER sources EXCLUDE REGEX "/unpack")
  add_library(orrery_release OBJECT ${sources})
  target_link_libraries(orrery_release PRIVATE orrery_tool)

  file(GLOB sources CONFIGURE_DEPENDS bench/*.c)
  add_executable(judge ${sources})
  target_link_libraries(judge PRIVATE orrery_tool)
  target_compile_definitions(judge PRIVATE OUTPUT_FOLDER="${CMAKE_BINARY_DIR}")

  enable_testing()
  add_subdirectory(tests)
endif()
