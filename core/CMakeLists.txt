file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.S)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(has_asm 1)
else()
  set(has_asm 0)
  list(FILTER sources EXCLUDE REGEX "/core/(backends/)?asm/")
endif()

add_library(ecbench_core STATIC ${sources})
target_include_directories(ecbench_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(ecbench_core PUBLIC ECBENCH_HAS_ASM=${has_asm})
target_link_libraries(ecbench_core PUBLIC GMP::gmpxx fmt::fmt PRIVATE Boost::boost)
if(ECBENCH_SANITIZE)
  target_compile_options(ecbench_core PRIVATE -O1)
endif()

precompile_common_headers(ecbench_core)

# Inlined assembly needs nearly every register, so these files are always optimised and
# never instrumented. Vector copies of limbs that were just stored one by one stall the processor.
file(GLOB inlined CONFIGURE_DEPENDS backends/asm/*.cpp)
set_source_files_properties(${inlined} PROPERTIES COMPILE_OPTIONS
  "-O2;-fomit-frame-pointer;-fno-sanitize=all;-fno-tree-vectorize;-fno-tree-slp-vectorize")

# Unrolled for sixteen sizes, these would take minutes to instrument. Their callers are.
set(unrolled "-O2;-fno-sanitize=all;-fno-tree-vectorize;-fno-tree-slp-vectorize")
set_source_files_properties(kernel/field/portable_prime.cpp kernel/field/portable_binary.cpp
  PROPERTIES COMPILE_OPTIONS "${unrolled}")
set(carryless asm/carryless.cpp asm/binary_inverse.cpp)
set_source_files_properties(${carryless} PROPERTIES COMPILE_OPTIONS "${unrolled};-mpclmul")
set_source_files_properties(${inlined} kernel/field/portable_prime.cpp kernel/field/portable_binary.cpp
  ${carryless} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
