# `cmake --install` and `cpack`. The program finds share/orrery from its own place, so any prefix
# will do. The engine's source goes too, since `pack` and `explain` compile it.
install(TARGETS orrery DESTINATION bin)
install(DIRECTORY examples productions shaders src starter web DESTINATION share/orrery)
install(DIRECTORY docs/making-of DESTINATION share/orrery/docs)
install(FILES ${CMAKE_BINARY_DIR}/wasteland.uw8 DESTINATION share/orrery)

# Cross compilers must see these headers without the system's, so they get a folder of their own.
install(DIRECTORY include/orrery DESTINATION include)
install(DIRECTORY include DESTINATION share/orrery)
configure_file(packaging/orrery.pc.in orrery.pc @ONLY)
install(FILES ${CMAKE_BINARY_DIR}/orrery.pc DESTINATION share/pkgconfig)

install(FILES packaging/orrery.1 DESTINATION share/man/man1)
install(FILES packaging/orrery.bash DESTINATION share/bash-completion/completions RENAME orrery)
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION share/doc/orrery)
install(DIRECTORY docs DESTINATION share/doc/orrery)

# The manual links to these as its neighbours.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/doc_links)
foreach(name examples include productions shaders src web)
  file(CREATE_LINK ../../orrery/${name} ${CMAKE_BINARY_DIR}/doc_links/${name} SYMBOLIC)
endforeach()
install(DIRECTORY ${CMAKE_BINARY_DIR}/doc_links/ DESTINATION share/doc/orrery)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Orrery project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Demoscene engine and tool")
set(CPACK_PACKAGE_DESCRIPTION "Plays, edits, films and packs demos in which every frame is a function of time.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libegl-mesa0, fonts-roboto-unhinted")
# Each of these serves only some verbs, which name it if it is missing.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, glslang-tools, spirv-cross, build-essential, \
libcglm-dev, libstb-dev, libgl-dev, libx11-dev, libasound2-dev, emscripten")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS gcc-mingw-w64-x86-64-win32)
include(CPack)
