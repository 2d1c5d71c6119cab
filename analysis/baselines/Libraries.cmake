# The built-in baselines. Each is compiled where its library is found, if it builds.
find_package(PkgConfig QUIET)

# add_baseline(NAME TARGET VERSION FILES [FURTHER_SOURCE...]), where FILES are the library's.
function(add_baseline name target version files)
  string(TOUPPER ${name} upper)
  probe_optional_part(${upper}_BUILDS NAME "The ${name} baseline" SOURCE baselines/${name}.cpp
    INCLUDES "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include"
    LIBRARIES ${target} GMP::gmpxx fmt::fmt STAMPS ${files}
    DEFINITIONS "-DECBENCH_${upper}_VERSION=\"${version}\"")
  if(NOT ${upper}_BUILDS)
    return()
  endif()
  target_sources(ecbench_analysis PRIVATE baselines/${name}.cpp ${ARGN})
  target_link_libraries(ecbench_analysis PRIVATE ${target})
  target_compile_definitions(ecbench_analysis PRIVATE ECBENCH_HAS_${upper} ECBENCH_${upper}_VERSION="${version}")
  
endfunction()

function(add_pkg_config_baseline name module)
  string(TOUPPER ${name} upper)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${upper} QUIET IMPORTED_TARGET ${module})
  endif()
  if(NOT ${upper}_FOUND)
    message(STATUS "pkg-config finds no ${module}: the ${name} baseline is left out")
    return()
  endif()
  add_baseline(${name} PkgConfig::${upper} "${${upper}_VERSION}" "${${upper}_LINK_LIBRARIES}" ${ARGN})
endfunction()

add_pkg_config_baseline(openssl libcrypto>=3 baselines/openssl_evp.cpp baselines/openssl_nonce.cpp)
add_pkg_config_baseline(secp256k1 libsecp256k1>=0.2)
add_pkg_config_baseline(nettle hogweed>=3.6)
add_pkg_config_baseline(sodium libsodium>=1.0.18)

# libdecaf comes with a CMake package instead, which tells no version.
find_package(Decaf CONFIG QUIET)
if(TARGET decaf)
  get_target_property(decaf_file decaf LOCATION)
  add_baseline(decaf decaf "" "${decaf_file}")
else()
  message(STATUS "CMake finds no Decaf: the decaf baseline is left out")
endif()
