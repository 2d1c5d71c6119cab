find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 is not installed: the C++ tests are left out")
  return()
endif()

# The tests spend their time in the libraries, so they are compiled for build speed.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(ecbench_test_support OBJECT ${support_sources})
target_link_libraries(ecbench_test_support PUBLIC ecbench_core Catch2::Catch2)
target_compile_definitions(ecbench_test_support PUBLIC ECBENCH_CATCH_VERSION=${Catch2_VERSION_MAJOR})
precompile_common_headers(ecbench_test_support core/engine/multiplier.hpp tests/support/catch.hpp)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS -fno-sanitize=undefined)

# One test program for each folder tests/LAYER/PART, linked with that layer.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" core/* analysis/*)
if(ECBENCH_CORE_ONLY)
  list(FILTER folders INCLUDE REGEX "^core/")
endif()
foreach(folder IN LISTS folders)
  string(REPLACE "/" "_" program "test_${folder}")
  get_filename_component(layer "${folder}" DIRECTORY)
  add_executable(${program})
  compile_together(${program} test_sources -O0 ${folder})
  target_link_libraries(${program} PRIVATE ecbench_test_support ecbench_${layer})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    target_precompile_headers(${program} REUSE_FROM ecbench_test_support)
  endif()
  add_test(NAME ${program} COMMAND ${program} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()

if(ECBENCH_INLINE_FIELDS)
  target_compile_definitions(test_core_field PRIVATE ECBENCH_INLINE_FIELDS)
endif()
target_sources(test_core_algorithms PRIVATE "${PROJECT_SOURCE_DIR}/examples/algorithm/ternary.cpp")

if(NOT ECBENCH_CORE_ONLY)
  add_executable(test_fuzz_inputs fuzz/targets.cpp)
  target_link_libraries(test_fuzz_inputs PRIVATE ecbench_cli)
  set_target_properties(test_fuzz_inputs PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_test(NAME test_fuzz_inputs COMMAND test_fuzz_inputs WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(test_fuzz_inputs PROPERTIES TIMEOUT 60)
endif()

find_package(OpenSSL QUIET COMPONENTS Crypto)
if(OpenSSL_FOUND)
  target_link_libraries(test_core_engine PRIVATE OpenSSL::Crypto)
  target_compile_definitions(test_core_engine PRIVATE ECBENCH_TEST_OPENSSL)
endif()

# The constant-time test, on the optimised build. Its control leaks on purpose, so memcheck's own
# report goes to a file and the test counts the errors itself.
find_program(VALGRIND valgrind)
if(VALGRIND AND NOT ECBENCH_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME constant_time COMMAND "${VALGRIND}" --error-limit=no --log-file=memcheck.log
    $<TARGET_FILE:test_core_engine> "[memcheck]")
  file(STRINGS /proc/cpuinfo host_has_adx REGEX "^flags.* adx( |$)")
  if(host_has_adx)
    set_tests_properties(constant_time PROPERTIES ENVIRONMENT ECBENCH_HOST_HAS_ADX=1)
  endif()
endif()
