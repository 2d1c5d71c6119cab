file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

add_library(ecbench_analysis STATIC ${sources})
target_link_libraries(ecbench_analysis PUBLIC ecbench_core Threads::Threads PRIVATE Boost::boost)
