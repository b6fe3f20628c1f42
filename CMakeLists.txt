cmake_minimum_required(VERSION 3.25)
project(LastMarble VERSION 1.1.0 LANGUAGES C CXX)

option(LAST_MARBLE_TESTS "Build the Catch2 tests" OFF)
option(LAST_MARBLE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(LAST_MARBLE_RELEASE "Build the site as small as it can be, which makes each link slow" OFF)
option(LAST_MARBLE_FUZZ "Add libFuzzer's coverage to a sanitized build" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(LAST_MARBLE_SANITIZE)
  add_compile_options(-g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  if(NOT LAST_MARBLE_FUZZ)
    # These two guard every use of a pointer, and cost a quarter of the build. A null one still stops the test.
    add_compile_options(-fno-sanitize=null,alignment)
  endif()
endif()

if(LAST_MARBLE_RELEASE)
  # Little of SDL and Dear ImGui is used, and at link time the compiler can see how little.
  add_compile_options(-flto "$<$<COMPILE_LANGUAGE:CXX>:-fwhole-program-vtables;-fvirtual-function-elimination>")
endif()

include(cmake/Libraries.cmake)
include(cmake/Layer.cmake)

add_layer(base)
add_layer(text base)
add_layer(rules text)
add_layer(solve rules)
if(EMSCRIPTEN)
  # The solver's inner loops are built for speed, and the rest of the page for size. Safari 15.4 has no SIMD.
  compile_for_speed(-O3
    src/solve/methods/table.cpp src/solve/methods/ranking.cpp src/solve/methods/pile_rows.cpp
    src/solve/methods/repeat_scan.cpp src/solve/research/least_period.cpp src/solve/research/octal/octal_values.cpp
    src/solve/methods/grid/grid_methods.cpp src/solve/methods/grid/grid_table.cpp)
else()
  include(cmake/Command.cmake)
endif()
include(cmake/SolverBench.cmake)

if(EMSCRIPTEN OR LAST_MARBLE_TESTS)
  include(cmake/WebTools.cmake)
  add_imgui()
  add_layer(state rules)
  add_layer(figure text)
  add_utf8proc()
  add_layer(activities figure solve state utf8proc)
  add_layer(ui figure imgui)
  target_sources(ui PRIVATE "${FONT_DATA}")
  add_layer(screens activities ui)
endif()
if(EMSCRIPTEN)
  # The loops that a frame runs for each shape and letter are built for speed too.
  compile_for_speed(-Os "${IMGUI_SOURCE}/imgui_draw.cpp")
  compile_for_speed(-O2 src/ui/painter.cpp src/ui/painter_figure.cpp src/ui/typesetter.cpp
    src/figure/cells.cpp src/activities/lab/sheet_figure.cpp)
  add_sdl()
  add_layer(platform screens imgui sdl)
  include(cmake/Site.cmake)
endif()

if(LAST_MARBLE_SANITIZE)
  # Under the sanitizers, optimising takes longer than it saves, but for the inner loops.
  foreach(layer IN ITEMS base text rules solve ui)
    target_compile_options(${layer} PRIVATE -O1)
    set_target_properties(${layer} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
  compile_for_speed(-O1 "${IMGUI_SOURCE}/imgui_draw.cpp")
endif()

if(LAST_MARBLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
