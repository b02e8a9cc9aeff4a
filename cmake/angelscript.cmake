# Defines deps::angelscript: the library with its add-ons, always linked in.
maplint_dependency(angelscript Threads::Threads)

find_package(Angelscript CONFIG QUIET)
if(Angelscript_FOUND)
    # vcpkg installs the add-ons as source.
    find_path(ANGELSCRIPT_ADD_ONS scriptarray.cpp PATH_SUFFIXES angelscript REQUIRED)
    set(add_ons scriptany scriptarray scriptdictionary scriptgrid scripthandle scripthelper scriptmath
        scriptmathcomplex scriptstdstring weakref)
    list(TRANSFORM add_ons REPLACE "(.+)" "${ANGELSCRIPT_ADD_ONS}/\\1.cpp")
    add_library(maplint_add_ons STATIC ${add_ons})
    set_target_properties(maplint_add_ons PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(maplint_add_ons PUBLIC Angelscript::angelscript)
    target_link_libraries(deps::angelscript INTERFACE maplint_add_ons)
    return()
endif()

foreach(library angelscript-addon angelscript)
    find_library(STATIC_${library} lib${library}.a REQUIRED)
    target_link_libraries(deps::angelscript INTERFACE ${STATIC_${library}})
endforeach()
find_path(ANGELSCRIPT_HEADERS angelscript.h REQUIRED)
target_include_directories(deps::angelscript INTERFACE ${ANGELSCRIPT_HEADERS})
target_compile_definitions(deps::angelscript INTERFACE AS_USE_NAMESPACE)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(maplint_angelscript_format STATIC ${CMAKE_CURRENT_LIST_DIR}/angelscript_format.cpp)
    target_link_libraries(deps::angelscript INTERFACE maplint_angelscript_format)
    target_link_options(deps::angelscript INTERFACE LINKER:--wrap=__vsnprintf_chk,--undefined=__wrap___vsnprintf_chk)
endif()
