# Designated initialisers that leave fields at their defaults are the style of the UI code.
set(LAST_MARBLE_WARNINGS -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# compile_in_units(TARGET LEAST_BYTES): joins whole folders of sources, until a unit has so many bytes. Headers and the
# standard library's templates are most of the work in a small file. `./dev soak lint` shows that each compiles alone.
function(compile_in_units target least_bytes)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    list(APPEND folders ${folder})
    list(APPEND sources_in_${folder} "${source}")
  endforeach()
  list(REMOVE_DUPLICATES folders)
  set(bytes ${least_bytes})
  foreach(folder IN LISTS folders)
    if(bytes GREATER_EQUAL least_bytes)
      set(unit ${folder})
      set(bytes 0)
    endif()
    set_source_files_properties(${sources_in_${folder}} PROPERTIES UNITY_GROUP ${unit})
    foreach(source IN LISTS sources_in_${folder})
      file(SIZE "${source}" size)
      math(EXPR bytes "${bytes} + ${size}")
    endforeach()
  endforeach()
endfunction()

function(compile_as_product target)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${target} PRIVATE LAST_MARBLE_VERSION="${PROJECT_VERSION}")
  target_compile_options(${target} PRIVATE ${LAST_MARBLE_WARNINGS})
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti)
  endif()
endfunction()

# compile_for_speed(FLAGS SOURCE...): for inner loops, where all else is built for size or not optimised.
function(compile_for_speed flags)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${flags}" SKIP_PRECOMPILE_HEADERS ON)
endfunction()

set(LAST_MARBLE_STANDARD_HEADERS
  <algorithm> <array> <cmath> <map> <memory> <optional> <set> <span> <string> <unordered_map> <vector>)
file(CONFIGURE OUTPUT generated/empty.cpp CONTENT "")
add_library(standard_headers OBJECT "${PROJECT_BINARY_DIR}/generated/empty.cpp")
compile_as_product(standard_headers)
target_precompile_headers(standard_headers PRIVATE ${LAST_MARBLE_STANDARD_HEADERS})

# add_layer(NAME [LAYER_OR_LIBRARY...]): src/NAME as a library. scripts/check-layers.mjs reads these calls,
# and fails an include of anything that they do not lead to.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  compile_as_product(${name})
  # Larger units would make an edit slow to try.
  compile_in_units(${name} 180000)
  target_precompile_headers(${name} REUSE_FROM standard_headers)
  target_link_libraries(${name} PUBLIC ${ARGN})
  # For the tests, with the lower layers first.
  foreach(below IN LISTS ARGN)
    list(APPEND objects ${OBJECTS_OF_${below}})
  endforeach()
  list(APPEND objects $<TARGET_OBJECTS:${name}>)
  list(REMOVE_DUPLICATES objects)
  set(OBJECTS_OF_${name} ${objects} PARENT_SCOPE)
endfunction()
