# Each test_NAME.c is one cmocka program. Those named slow_NAME.c run only in `./test --full`.
pkg_check_modules(checks REQUIRED IMPORTED_TARGET cmocka kissfft-float)

file(GLOB sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC orrery_tool PkgConfig::checks)
target_compile_definitions(test_support PUBLIC ORRERY_PROGRAM="$<TARGET_FILE:orrery>"
                                               TEST_OUTPUT="${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB sources CONFIGURE_DEPENDS test_*.c slow_*.c)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  export_engine(${name})
  add_dependencies(${name} orrery)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# The fuzzers' targets are ordinary code, which test_parsers runs too. Only fuzz/run links them with
# libFuzzer, since that needs clang.
file(GLOB sources CONFIGURE_DEPENDS fuzz/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(fuzz_targets STATIC ${sources})
target_link_libraries(fuzz_targets PUBLIC test_support)
target_link_libraries(test_parsers PRIVATE fuzz_targets)
add_library(fuzz_main OBJECT fuzz/main.c)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)
add_executable(fuzz EXCLUDE_FROM_ALL)
target_link_libraries(fuzz PRIVATE fuzz_main)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

# What holds for an imported shader holds for it once it is minified.
foreach(name shadertoy bonzomatic)
  add_test(NAME slow_minified_${name} COMMAND test_${name})
  set_tests_properties(slow_minified_${name} PROPERTIES ENVIRONMENT MINIFIED=1)
endforeach()

add_dependencies(test_megademo paint_sunset)
add_dependencies(test_outrun paint_stars)
target_link_libraries(test_wasteland PRIVATE upkr)

# These need the processor to themselves, or the sound that they record is broken up.
set_tests_properties(test_window slow_playthrough PROPERTIES RUN_SERIAL ON)

# The longest start first, so that the others run beside them.
set_tests_properties(test_scenes test_portable_glsl PROPERTIES COST 100)
set_tests_properties(slow_check PROPERTIES COST 1000 TIMEOUT 3000)

set_tests_properties(test_recordings PROPERTIES
                     ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt)

# Each web/test_NAME.js or web/slow_NAME.js drives Chromium: see web/browser.js.
file(GLOB sources CONFIGURE_DEPENDS web/test_*.js web/slow_*.js)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  if(NOT ORRERY_SANITIZE)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E env ORRERY=$<TARGET_FILE:orrery> node ${source})
  endif()
endforeach()

# GCC 12's leak checker crashes if a thread-local block of the driver's happens to lie 16 bytes into
# a page: https://github.com/google/sanitizers/issues/1322. Leaks are still found without this hook.
get_directory_property(every_test TESTS)
set_property(TEST ${every_test} APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)
