maplint_library(maplint_lint ${CMAKE_CURRENT_SOURCE_DIR} maplint_bsp maplint_fgd deps::json deps::toml)
target_compile_definitions(maplint_lint PUBLIC MAPLINT_VERSION="${PROJECT_VERSION}")
# The macros of windows.h must reach no other file.
set_source_files_properties(analysis/steam.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(kind html css js)
    file(READ output/report/report.${kind} report_${kind})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS output/report/report.${kind})
endforeach()
configure_file(output/report/assets.h.in generated/report_assets.h @ONLY)
target_include_directories(maplint_lint SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
