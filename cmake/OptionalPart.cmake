# probe_optional_part(RESULT NAME text SOURCE file [STANDARDS n...] [INCLUDES folder...]
#                     [LIBRARIES file-or-target...] [DEFINITIONS -D...] [STAMPS file...])
#
# An optional part must not stop the build, so its source is compiled and linked here first. RESULT
# is the first C++ standard under which that works, or else empty, with a warning. A success is
# remembered until the source, the flags or one of the STAMPS files changes.
function(probe_optional_part result)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "NAME;SOURCE"
    "STANDARDS;INCLUDES;LIBRARIES;DEFINITIONS;STAMPS")
  get_filename_component(source "${part_SOURCE}" ABSOLUTE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(SHA1 "${source}" inputs)
  foreach(stamp IN LISTS part_STAMPS)
    file(TIMESTAMP "${stamp}" time)
    string(APPEND inputs "${stamp}${time}")
  endforeach()
  string(SHA1 inputs "${inputs}${ARGN}${CMAKE_C_FLAGS}${CMAKE_CXX_FLAGS}")
  if(${result} AND inputs STREQUAL "${${result}_INPUTS}")
    return()
  endif()

  if(NOT part_STANDARDS)
    set(part_STANDARDS ${CMAKE_CXX_STANDARD})
  endif()
  set(${result} "" CACHE INTERNAL "")
  foreach(standard IN LISTS part_STANDARDS)
    # The rest of ecbench is not built yet, so its symbols alone may be missing.
    try_compile(part_builds "${CMAKE_CURRENT_BINARY_DIR}/probe" SOURCES "${source}"
      CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${part_INCLUDES}"
      COMPILE_DEFINITIONS ${part_DEFINITIONS}
      LINK_OPTIONS -Wl,--warn-unresolved-symbols LINK_LIBRARIES ${part_LIBRARIES}
      CXX_STANDARD ${standard} OUTPUT_VARIABLE output)
    string(REGEX MATCHALL "undefined (reference to|symbol:) [^\n]*" undefined "${output}")
    list(FILTER undefined EXCLUDE REGEX "ecbench::|[` ]main'?$")
    if(part_builds AND NOT undefined)
      set(${result} ${standard} CACHE INTERNAL "")
      set(${result}_INPUTS ${inputs} CACHE INTERNAL "")
      return()
    endif()
    string(APPEND log "${output}")
  endforeach()
  set(log_file "${CMAKE_CURRENT_BINARY_DIR}/${result}.log")
  file(WRITE "${log_file}" "${log}")
  message(WARNING "${part_NAME} does not build here, and is left out. See ${log_file}")
endfunction()
