probe_optional_part(EXAMPLE_BUILDS NAME "The example plug-in" SOURCE affine_gmp.c
  INCLUDES "${PROJECT_SOURCE_DIR}/include" LIBRARIES GMP::gmpxx)
if(NOT EXAMPLE_BUILDS)
  return()
endif()

add_library(example MODULE affine_gmp.c)
set_target_properties(example PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(example PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(example PRIVATE GMP::gmpxx)
add_dependencies(ecbench example)
