# The third-party libraries. Each is fetched only by the builds that use it.
include("${CMAKE_CURRENT_LIST_DIR}/Sources.cmake")
# Debian's suites move on, but it keeps every tarball that they ever held here, under its SHA-1.
set(DEBIAN_SNAPSHOTS https://snapshot.debian.org/file)

function(add_imgui)
  library_source(source imgui 1.92.2 SHA256 1b6edcd4c2ac704b9a8980d5647269f918634156f61550b103171e111aa046d9
    USED "^(backends/)?im[^/]*$|^LICENSE"
    FROM forky sid https://github.com/ocornut/imgui/archive/refs/tags/v1.92.2b.tar.gz
      ${DEBIAN_SNAPSHOTS}/25765295343cb02d42e670b8d512b2b537a5c718)
  set(IMGUI_SOURCE "${source}" PARENT_SCOPE)
  add_library(imgui STATIC
    "${source}/imgui.cpp" "${source}/imgui_draw.cpp" "${source}/imgui_tables.cpp" "${source}/imgui_widgets.cpp")
  target_include_directories(imgui SYSTEM PUBLIC "${source}" "${source}/backends")
  target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS
    IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS
    IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_USE_WCHAR32
    # WebGL cannot offset vertices, and a large board has more than 65,536 of them.
    ImDrawIdx=unsigned)
  target_compile_options(imgui PRIVATE -fno-exceptions -fno-rtti)
  if(EMSCRIPTEN)
    target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
  endif()
endfunction()

# SDL's own CMake takes minutes to configure under Emscripten, so its folders are compiled directly.
function(add_sdl)
  library_source(source libsdl2 2.32.4 SHA256 09f246c3aaf1b17ba5006818236692cf4ed92e2332cd98676c79c18ff594ab6d
    USED "^(include|src)/|^LICENSE" UNUSED "^src/(hidapi/windows|render/metal|video/os2)/"
    FROM trixie https://github.com/libsdl-org/SDL/archive/refs/tags/release-2.32.4.tar.gz
      ${DEBIAN_SNAPSHOTS}/6149e281f0be0a48f9f45f070d35c26a12e464ae)
  set(SDL_SOURCE "${source}" PARENT_SCOPE)
  set(patterns . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file joystick joystick/emscripten
    loadso/dlopen render stdlib thread thread/generic timer timer/unix video video/emscripten)
  list(TRANSFORM patterns REPLACE ".+" "${source}/src/\\0/*.c")
  file(GLOB sources ${patterns})
  add_library(sdl STATIC ${sources})
  compile_in_units(sdl 0)
  # One header of this folder has no include guard.
  list(FILTER sources INCLUDE REGEX "/joystick/[^/]*$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(sdl SYSTEM PUBLIC "${source}/include")
  # SDL's own switches for the subsystems that the page does not use, on top of its configuration for Emscripten.
  target_compile_definitions(sdl PRIVATE SDL_JOYSTICK_DISABLED SDL_RENDER_DISABLED SDL_SENSOR_DISABLED SDL_LEAN_AND_MEAN=1
    _GNU_SOURCE)
  target_compile_options(sdl PRIVATE -w -fno-strict-aliasing)
endfunction()

function(add_utf8proc)
  library_source(source utf8proc 2.9.0 SHA256 25438c58399d34b30194a4713c49a243e05b7e1f684a3ea8c5d9023817f8b0f5
    USED "^utf8proc[^/]*\\.[ch]$|^LICENSE"
    FROM trixie https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.9.0.tar.gz
      ${DEBIAN_SNAPSHOTS}/9e2f5a4abc78b5ef2e73f54de79316d07e379cf0)
  set(UTF8PROC_SOURCE "${source}" PARENT_SCOPE)
  add_library(utf8proc STATIC "${source}/utf8proc.c")
  target_include_directories(utf8proc SYSTEM PUBLIC "${source}")
  target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
  # While it measures a text, it adds to a null pointer that it never follows.
  target_compile_options(utf8proc PRIVATE -fno-sanitize=pointer-overflow)
endfunction()

function(add_json)
  library_source(source nlohmann-json3 3.11.3 SHA256 2c3c24a9800bc637d9f1b554aa3f0e703aa6f7169eb43b11a1f48df5e96cf306
    USED "^single_include/"
    FROM trixie https://github.com/nlohmann/json/archive/refs/tags/v3.11.3.tar.gz
      ${DEBIAN_SNAPSHOTS}/2074caa675f8097d9b03c0f4976ffc3410170937)
  add_library(json INTERFACE)
  target_include_directories(json SYSTEM INTERFACE "${source}/single_include")
endfunction()

function(add_catch2)
  library_source(source catch2 3.7.1 SHA256 97175035e43b396e6df9f4bcb2a8ebd7a1fc53f082c4b36745f822c9a8cc02eb
    USED "^extras/"
    FROM trixie https://github.com/catchorg/Catch2/archive/refs/tags/v3.7.1.tar.gz
      ${DEBIAN_SNAPSHOTS}/0c67df1524fd3ce88f656a3865ba4d4e4886168f)
  set(CATCH2_SOURCE "${source}" PARENT_SCOPE)
  add_library(catch2 STATIC "${source}/extras/catch_amalgamated.cpp")
  target_include_directories(catch2 SYSTEM PUBLIC "${source}/extras")
  target_compile_options(catch2 PRIVATE -O0 -fno-sanitize=all)
  if(EMSCRIPTEN)
    target_compile_definitions(catch2 PUBLIC CATCH_CONFIG_NO_POSIX_SIGNALS)
    # As the product is built. A failed REQUIRE then ends the program.
    target_compile_options(catch2 PUBLIC -fno-exceptions -fno-rtti)
    target_link_options(catch2 PUBLIC -O0 -fno-exceptions -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH
      -sSTACK_SIZE=1MB -Wno-version-check)
  endif()
endfunction()
