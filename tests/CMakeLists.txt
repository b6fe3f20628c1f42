add_catch2()
include("${CATCH2_SOURCE}/extras/Catch.cmake")

function(compile_as_test target)
  target_include_directories(${target} PRIVATE .)
  target_compile_definitions(${target} PRIVATE LAST_MARBLE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    LAST_MARBLE_CATALOGUES="${CMAKE_CURRENT_BINARY_DIR}/catalogues")
  # Optimising Catch2's macros takes longer than running them.
  target_compile_options(${target} PRIVATE ${LAST_MARBLE_WARNINGS} -O0 -fno-sanitize=all)
  target_link_libraries(${target} PRIVATE catch2)
endfunction()

add_custom_target(catalogues
  COMMAND "${LAST_MARBLE_NODE}" "${WEB}/tools/catalogues.mjs" "${CMAKE_CURRENT_BINARY_DIR}/catalogues"
  COMMENT "Compiling the languages" VERBATIM)

add_library(test_headers OBJECT "${PROJECT_BINARY_DIR}/generated/empty.cpp")
compile_as_test(test_headers)
target_precompile_headers(test_headers PRIVATE <catch_amalgamated.hpp> ${LAST_MARBLE_STANDARD_HEADERS})

if(EMSCRIPTEN)
  # Linking is where a release is optimised, so the layers share a program. The screens run as wasm in a browser too.
  foreach(program IN ITEMS engine screens)
    add_executable(${program}_wasm_tests EXCLUDE_FROM_ALL)
    target_link_libraries(${program}_wasm_tests PRIVATE all_games)
    add_test(NAME "${program}: all as wasm" COMMAND "${LAST_MARBLE_NODE}" $<TARGET_FILE:${program}_wasm_tests>)
  endforeach()
else()
  add_library(optimised_strings OBJECT support/optimised_strings.cpp)
  target_compile_options(optimised_strings PRIVATE -O1)
endif()

add_library(all_games OBJECT support/all_games.cpp)
compile_as_test(all_games)
target_link_libraries(all_games PRIVATE solve)

foreach(layer IN ITEMS base text rules solve state figure activities ui screens cli)
  if(NOT TARGET ${layer})
    continue()
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${layer}/*.cpp")
  add_library(${layer}_cases OBJECT ${sources})
  compile_as_test(${layer}_cases)
  target_precompile_headers(${layer}_cases REUSE_FROM test_headers)
  # Most of a test file's time goes on its headers. Larger batches would make an edit slow to try.
  set_target_properties(${layer}_cases PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
  target_link_libraries(${layer}_cases PUBLIC ${layer})
  add_dependencies(${layer}_cases catalogues)
  if(EMSCRIPTEN AND layer MATCHES "^(ui|screens)$")
    target_link_libraries(screens_wasm_tests PRIVATE ${layer}_cases)
  elseif(EMSCRIPTEN)
    target_link_libraries(engine_wasm_tests PRIVATE ${layer}_cases)
  else()
    # One program for each layer, so that a layer's tests need only what that layer does. The product comes before
    # the tests, so that the linker keeps its sanitized copy of each inline function.
    add_executable(${layer}_tests $<TARGET_OBJECTS:optimised_strings> ${OBJECTS_OF_${layer}})
    target_link_libraries(${layer}_tests PRIVATE ${layer}_cases)
    if(layer MATCHES "rules|solve|activities|screens|cli")
      target_link_libraries(${layer}_tests PRIVATE all_games)
    endif()
    catch_discover_tests(${layer}_tests TEST_PREFIX "${layer}: " DISCOVERY_MODE PRE_TEST)
  endif()
endforeach()

if(LAST_MARBLE_SANITIZE)
  add_executable(fuzz_parser EXCLUDE_FROM_ALL fuzz/fuzz_parser.cpp)
  target_include_directories(fuzz_parser PRIVATE .)
  target_link_libraries(fuzz_parser PRIVATE screens -fsanitize=fuzzer)
endif()
if(LAST_MARBLE_FUZZ)
  # The parsers are in these layers. Coverage of the others would only slow the search.
  foreach(layer IN ITEMS base text rules state activities)
    target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
    set_target_properties(${layer} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
endif()

if(EMSCRIPTEN)
  # With the page's own allocator, under Node.
  add_executable(pairing_bench EXCLUDE_FROM_ALL bench/pairing.cpp)
  target_include_directories(pairing_bench PRIVATE .)
  target_compile_options(pairing_bench PRIVATE ${LAST_MARBLE_WARNINGS} -fno-exceptions -fno-rtti)
  target_link_libraries(pairing_bench PRIVATE activities)
  target_link_options(pairing_bench PRIVATE -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -Wno-version-check)
endif()
