cmake_minimum_required(VERSION 3.21)
project(ecbench VERSION 0.1.0 LANGUAGES C CXX ASM)

option(ECBENCH_WERROR "Treat compiler warnings as errors" OFF)
option(ECBENCH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ECBENCH_CORE_ONLY "Build only the arithmetic and its tests" OFF)
option(ECBENCH_TESTS "Build the tests, where Catch2 is installed" ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(CompilerOptions)

find_package(GMP REQUIRED)
find_package(fmt REQUIRED)
find_package(Boost REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(core)
if(NOT ECBENCH_CORE_ONLY)
  add_subdirectory(analysis)
  add_subdirectory(cli)
  add_subdirectory(examples/plugin)
  include(Install)
endif()

if(ECBENCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
