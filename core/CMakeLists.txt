file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.S)
# analysis/targets compiles these, when a run asks for a Cortex-M4.
list(FILTER sources EXCLUDE REGEX "/core/(guest|asm/cortex_m4)/")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND ECBENCH_LIMB_BITS EQUAL 64)
  set(has_asm 1)
else()
  set(has_asm 0)
  list(FILTER sources EXCLUDE REGEX "/core/(asm/|lanes/avx)")
endif()
if(NOT ECBENCH_LIMB_BITS EQUAL 64)
  list(FILTER sources EXCLUDE REGEX "/core/lanes/portable")
endif()
if(has_asm AND ECBENCH_INLINE_FIELDS)
  set_property(SOURCE backends/asm.cpp APPEND PROPERTY COMPILE_DEFINITIONS ECBENCH_INLINE_FIELDS)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS backends/inlined.inc)
  file(STRINGS backends/inlined.inc lines REGEX "^ECBENCH_INLINED")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "\\((.+), (.+)\\)" matched "${line}")
    set(form "${CMAKE_MATCH_1}")
    set(arithmetic "${CMAKE_MATCH_2}")
    string(MAKE_C_IDENTIFIER "${form} ${arithmetic}" name)
    configure_file(backends/inlined.cpp.in inlined/${name}.cpp @ONLY)
    list(APPEND inlined "${CMAKE_CURRENT_BINARY_DIR}/inlined/${name}.cpp")
  endforeach()
endif()

add_library(ecbench_core STATIC ${inlined} ${sources})
target_include_directories(ecbench_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(ecbench_core PUBLIC ECBENCH_HAS_ASM=${has_asm} ECBENCH_LIMB_BITS=${ECBENCH_LIMB_BITS})
target_link_libraries(ecbench_core PUBLIC GMP::gmpxx fmt::fmt PRIVATE Boost::boost)
if(ECBENCH_SANITIZE)
  target_compile_options(ecbench_core PRIVATE -Og)
  # Every formula is inlined in these. Checks of each pointer and scope would be most of their code.
  file(GLOB forms forms/*.cpp)
  set_source_files_properties(${forms} PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
    "-fno-sanitize=null,alignment,vptr,object-size,pointer-overflow;-fno-sanitize-address-use-after-scope")
endif()

precompile_common_headers(ecbench_core)

# Inlined assembly needs nearly every register, so these files are always optimised and
# never instrumented. Vector copies of limbs that were just stored one by one stall the processor.
list(APPEND inlined backends/asm.cpp)
set_source_files_properties(${inlined} PROPERTIES COMPILE_OPTIONS
  "-O2;-fomit-frame-pointer;-fno-sanitize=all;-fno-tree-vectorize;-fno-tree-slp-vectorize")

# Unrolled for sixteen sizes, these would take minutes to instrument. Their callers are.
set(unrolled "-O2;-fno-sanitize=all;-fno-tree-vectorize;-fno-tree-slp-vectorize")
set_source_files_properties(kernel/field/portable_prime.cpp kernel/field/portable_binary.cpp
  PROPERTIES COMPILE_OPTIONS "${unrolled}")
set_source_files_properties(lanes/avx2.cpp PROPERTIES COMPILE_OPTIONS "${unrolled};-mavx2")
set_source_files_properties(lanes/avx512.cpp PROPERTIES COMPILE_OPTIONS "${unrolled};-mavx512f;-mavx512ifma")
# Its vectors are wider than the registers, and pass only between functions of that one file.
set_source_files_properties(lanes/portable.cpp PROPERTIES COMPILE_OPTIONS "${unrolled};-Wno-psabi")
set(carryless asm/carryless.cpp asm/binary_inverse.cpp)
set_source_files_properties(${carryless} PROPERTIES COMPILE_OPTIONS "${unrolled};-mpclmul")
set_source_files_properties(${inlined} kernel/field/portable_prime.cpp kernel/field/portable_binary.cpp
  lanes/avx2.cpp lanes/avx512.cpp lanes/portable.cpp ${carryless} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
