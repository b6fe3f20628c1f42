# The programs that tests/bench/solver.mjs runs. Only the target solver_bench builds them.
add_custom_target(solver_bench)

function(add_bench_program name)
  add_executable(${name} EXCLUDE_FROM_ALL tests/bench/${name}.cpp)
  target_compile_options(${name} PRIVATE ${LAST_MARBLE_WARNINGS})
  add_dependencies(solver_bench ${name})
endfunction()

add_bench_program(solver_probe)
target_link_libraries(solver_probe PRIVATE solve)
if(EMSCRIPTEN)
  # The page's own allocator and settings, under Node.
  target_link_options(solver_probe PRIVATE -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB -sEXIT_RUNTIME
    -Wno-version-check)
else()
  add_dependencies(solver_bench lastmarble)
  foreach(baseline IN ITEMS shift_register_baseline hash_map_baseline every_split_baseline)
    add_bench_program(${baseline})
    target_compile_options(${baseline} PRIVATE -O2)
  endforeach()
endif()
