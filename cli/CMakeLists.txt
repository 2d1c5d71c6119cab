find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
# yaml-cpp 0.8 gave its target a namespace.
set(yaml_cpp $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")

add_library(ecbench_cli STATIC ${sources})
target_link_libraries(ecbench_cli
  PUBLIC ecbench_analysis
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json ${yaml_cpp})
if(NOT ECBENCH_SANITIZE)
  # Nothing here is timed, and -O1 compiles faster.
  target_compile_options(ecbench_cli PRIVATE -O1)
endif()

add_executable(ecbench main.cpp)
target_link_libraries(ecbench PRIVATE ecbench_cli)
