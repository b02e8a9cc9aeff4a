maplint_library(maplint_lint ${CMAKE_CURRENT_SOURCE_DIR} maplint_play deps::json deps::toml)
target_compile_definitions(maplint_lint PUBLIC MAPLINT_VERSION="${PROJECT_VERSION}")
# The macros of windows.h must reach no other file.
set_source_files_properties(site/steam.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(asset report.html report.css view.js findings.js files.js)
    string(MAKE_C_IDENTIFIER ${asset} variable)
    file(READ output/report/${asset} ${variable})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS output/report/${asset})
endforeach()
configure_file(output/report/assets.h.in generated/report_assets.h @ONLY)
target_include_directories(maplint_lint SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
