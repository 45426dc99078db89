# Compiles the bundled productions' C, which sees include/orrery/ and its own folder only, and
# writes the table of their scenes. Adding scenes/NAME/NAME.c is all it takes to add one.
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
    # Two productions may each have a scene_title.
    string(MAKE_C_IDENTIFIER "${production}_scene_${scene}" symbol)
    set_property(SOURCE ${source} PROPERTY COMPILE_DEFINITIONS scene_${scene}=${symbol})
    string(APPEND declarations "extern const scene_desc ${symbol};\n")
    string(APPEND entries "    {\"${production}\", &${symbol}},\n")
  endif()
endforeach()

file(CONFIGURE OUTPUT bundled_scenes.c CONTENT [[
#include "load/bundled.h"

${declarations}
const bundled_scene bundled_scenes[] = {
${entries}    {0},
};
]])
