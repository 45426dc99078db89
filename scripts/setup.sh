# shellcheck shell=bash
# Installing and building, for ./run and ./test. They set $root before they source this.
: "${root:?}"

# Each is a Debian package and how to tell that it is there: a program, a pkg-config module, or
# nothing, for a driver or font that only Debian's own records can vouch for.
# shellcheck disable=SC2034
build_needs=(
    build-essential:cc cmake:cmake ninja-build:ninja pkg-config:pkg-config util-linux:flock
    libsdl2-dev:sdl2.pc libegl-dev:egl.pc libgl-dev:gl.pc libcglm-dev:cglm.pc libstb-dev:stb.pc
    libopenmpt-dev:libopenmpt.pc libsndfile1-dev:sndfile.pc libcjson-dev:libcjson.pc
    libsoxr-dev:soxr.pc libexpat1-dev:expat.pc
    g++:c++ libimgui-dev:imgui.pc fontconfig:fc-match fonts-roboto-unhinted:
    libebur128-dev:libebur128.pc glslang-tools:glslangValidator spirv-cross:spirv-cross
    libx11-dev:x11.pc libasound2-dev:alsa.pc
    libxxhash-dev:libxxhash.pc ffmpeg:ffmpeg libgl1-mesa-dri: libegl-mesa0: libglx-mesa0:
    wabt:wat2wasm file:file libmd4c-dev:md4c.pc libmd4c-html0-dev:md4c-html.pc zlib1g-dev:zlib.pc
)

is_installed() {
    local package=${1%%:*} sign=${1#*:}
    case $sign in
    *.pc) pkg-config --exists "${sign%.pc}" 2>/dev/null ;;
    ?*) command -v "$sign" >/dev/null ;;
    *) ! command -v apt-get >/dev/null ||
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ;;
    esac
}

# install_missing NEED...
install_missing() {
    local need missing=() as_root=()
    for need in "$@"; do
        is_installed "$need" || missing+=("${need%%:*}")
    done
    ((${#missing[@]})) || return 0

    ((EUID == 0)) || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-true}" >/dev/null; then
        echo "Orrery needs these packages (Debian's names), and an OpenGL 4.5 driver." >&2
        echo "Install them and run this again: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails an update, although the packages may well be on another.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Runs a command, and shows what it wrote only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
    local folder=$root/$1 target=$2
    shift 2
    mkdir -p "$folder"
    (
        flock 9 # Two commands at once must not build over each other.
        # A cache is good only in the place where it was made.
        if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
            rm -f "$folder/CMakeCache.txt" "$folder/build.ninja"
            echo "Building Orrery in $folder" >&2
        fi
        if (($#)) || [[ ! -f $folder/build.ninja ]]; then
            quietly cmake -S "$root" -B "$folder" -G Ninja "$@" || exit 1
        fi
        quietly ninja -C "$folder" "$target"
    ) 9>"$folder/.lock"
}
