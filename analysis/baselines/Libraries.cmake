# The built-in baselines. Each is compiled where pkg-config finds its library, if it builds.
find_package(PkgConfig QUIET)

function(add_baseline name module)
  string(TOUPPER ${name} upper)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${upper} QUIET IMPORTED_TARGET ${module})
  endif()
  if(NOT ${upper}_FOUND)
    message(STATUS "pkg-config finds no ${module}: the ${name} baseline is left out")
    return()
  endif()
  probe_optional_part(${upper}_BUILDS NAME "The ${name} baseline" SOURCE baselines/${name}.cpp
    INCLUDES "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include"
    LIBRARIES PkgConfig::${upper} GMP::gmpxx fmt::fmt STAMPS ${${upper}_LINK_LIBRARIES}
    DEFINITIONS "-DECBENCH_LIBRARY_VERSION=\"${${upper}_VERSION}\"")
  if(NOT ${upper}_BUILDS)
    return()
  endif()
  target_sources(ecbench_analysis PRIVATE baselines/${name}.cpp)
  target_link_libraries(ecbench_analysis PRIVATE PkgConfig::${upper})
  set_property(SOURCE baselines/baseline.cpp APPEND PROPERTY COMPILE_DEFINITIONS ECBENCH_HAS_${upper})
  set_property(SOURCE baselines/${name}.cpp PROPERTY COMPILE_DEFINITIONS
    ECBENCH_LIBRARY_VERSION="${${upper}_VERSION}")
endfunction()

add_baseline(openssl libcrypto>=3)
add_baseline(secp256k1 libsecp256k1>=0.2)
add_baseline(nettle hogweed)
