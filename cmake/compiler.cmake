set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE ${MAPLINT_FILES_PER_UNIT})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include_directories(${PROJECT_SOURCE_DIR})

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${MAPLINT_WERROR}>:/WX>)
else()
    # Aggregates here give every field a default, so that an initialiser can stop early.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
        $<$<BOOL:${MAPLINT_WERROR}>:-Werror>)
    # -O3 takes half as long again to compile, and the program is no faster.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees overlapping copies in "text" + std::string (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # In a unity build GCC otherwise stops inlining even string_view's comparisons.
    add_compile_options(--param=inline-unit-growth=200)
    # At -O2 it otherwise leaves plain loops over text, such as lowering it, to one byte at a time.
    add_compile_options(-fvect-cost-model=dynamic)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    # The script compiler recurses, so it gets the 8 MiB of stack that it has on Linux.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

if(MAPLINT_SANITIZE)
    add_compile_options(-fsanitize=${MAPLINT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS MAPLINT_SANITIZED)
    add_link_options(-fsanitize=${MAPLINT_SANITIZE})
endif()
if(MAPLINT_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# A library of all the sources in a folder and below, so that a new file needs no line here.
function(maplint_library name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()
