cmake_minimum_required(VERSION 3.22)
project(maplint VERSION 0.3.0 LANGUAGES CXX
    DESCRIPTION "Checks maps for Sven Co-op, Half-Life and its mods")

option(MAPLINT_TESTS "Build the tests" ON)
option(MAPLINT_BENCHMARKS "Build the benchmarks" OFF)
option(MAPLINT_FUZZERS "Build the fuzz targets (needs Clang)" OFF)
option(MAPLINT_STATIC "Link the libraries into the program, from Debian's packages" OFF)
option(MAPLINT_WERROR "Treat compiler warnings as errors" OFF)
set(MAPLINT_FILES_PER_UNIT 48 CACHE STRING "How many files a unity build compiles together")
set(MAPLINT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(libmap)
add_subdirectory(libbsp)
add_subdirectory(libscript)
add_subdirectory(fgd)
add_subdirectory(libgame)
add_subdirectory(libplay)
add_subdirectory(liblint)
add_subdirectory(tools)

if(MAPLINT_SANITIZE MATCHES address)
    # The tests spend most of their time in these two. Optimising the rest takes longer than it saves.
    target_compile_options(maplint_bsp PRIVATE -O1)
    target_compile_options(maplint_play PRIVATE -O1)
endif()

if(MAPLINT_TESTS OR MAPLINT_BENCHMARKS OR MAPLINT_FUZZERS)
    add_subdirectory(tests/support)
endif()
if(MAPLINT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(MAPLINT_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
if(MAPLINT_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()

include(cmake/packaging.cmake)
