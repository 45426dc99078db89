# Compiles the bundled productions' C, which sees include/orrery/ and its own folder only, and
# writes the table of their scenes and songs. Adding scenes/NAME/NAME.c or song.c is all it takes to add one.
add_library(orrery_productions STATIC)
target_link_libraries(orrery_productions PUBLIC orrery_engine)

set(declarations "")
set(entries "")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} productions/*.c)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^productions/([^/]+)" folder ${source})
  set(production ${CMAKE_MATCH_1})
  target_sources(orrery_productions PRIVATE ${source})
  set_property(SOURCE ${source} PROPERTY INCLUDE_DIRECTORIES ${CMAKE_SOURCE_DIR}/${folder})

  get_filename_component(scene ${source} NAME_WE)
  if(source STREQUAL "${folder}/scenes/${scene}/${scene}.c")
    set(name scene_${scene})
    set(declaration "extern const scene_desc NAME")
  elseif(source STREQUAL "${folder}/song.c")
    set(name song_sample)
    set(declaration "vec2s NAME(int64_t frame)")
  else()
    continue()
  endif()
  # Two productions may each have a scene_title.
  string(MAKE_C_IDENTIFIER "${production}_${name}" symbol)
  set_property(SOURCE ${source} PROPERTY COMPILE_DEFINITIONS ${name}=${symbol})
  string(REPLACE NAME ${symbol} declaration "${declaration}")
  string(APPEND declarations "${declaration};\n")
  string(APPEND entries "    {\"${production}\", \"${name}\", &${symbol}},\n")
endforeach()

file(CONFIGURE OUTPUT bundled_symbols.c CONTENT [[
#include "load/bundled.h"

#include <orrery/frame.h>

${declarations}
const bundled_symbol bundled_symbols[] = {
${entries}    {0},
};
]])
