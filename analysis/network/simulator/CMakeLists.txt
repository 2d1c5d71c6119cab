# The CMake and pkg-config files of Debian 12's ns-3 are broken, so its parts are found one by one.
find_path(NS3_INCLUDE_DIR ns3/point-to-point-helper.h)
foreach(part core network internet point-to-point)
  find_library(NS3_${part} ns3-${part})
  if(NOT NS3_${part} OR NOT NS3_INCLUDE_DIR)
    message(STATUS "ns-3 is not installed: the network model is left out")
    return()
  endif()
  list(APPEND ns3_libraries "${NS3_${part}}")
endforeach()

# The headers of ns-3 3.37 do not compile as C++20, and those of 3.43 and later need it or more.
probe_optional_part(NS3_STANDARD NAME "The network model" SOURCE main.cpp STANDARDS 17 20 23
  INCLUDES "${NS3_INCLUDE_DIR}" "${PROJECT_SOURCE_DIR}"
  LIBRARIES ${ns3_libraries} STAMPS ${ns3_libraries})
if(NOT NS3_STANDARD)
  return()
endif()

# Its own code is not timed, and ns-3 leaves memory for the exit to free.
add_executable(ecbench-network main.cpp)
set_target_properties(ecbench-network PROPERTIES CXX_STANDARD ${NS3_STANDARD})
target_include_directories(ecbench-network PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(ecbench-network SYSTEM PRIVATE "${NS3_INCLUDE_DIR}")
target_compile_options(ecbench-network PRIVATE -O0 -fno-sanitize=all)
target_link_options(ecbench-network PRIVATE -fno-sanitize=all)
target_link_libraries(ecbench-network PRIVATE ${ns3_libraries})
