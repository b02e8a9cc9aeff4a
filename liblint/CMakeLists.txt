maplint_library(maplint_lint ${CMAKE_CURRENT_SOURCE_DIR} maplint_play deps::json deps::toml deps::cereal deps::zlib)
target_compile_definitions(maplint_lint PUBLIC MAPLINT_VERSION="${PROJECT_VERSION}")
# The macros of windows.h must reach no other file.
set_source_files_properties(site/steam.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

function(read_asset asset variable)
    file(READ output/report/${asset} text)
    set(${variable} "${text}" PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS output/report/${asset})
endfunction()
read_asset(report.html report_html)
read_asset(report.css report_css)
# They share one scope, and run in this order.
foreach(script dom vectors map-data camera gl terrain marks pins tour controls viewer places files)
    read_asset(page/${script}.js text)
    string(APPEND scripts "R\"asset(${text})asset\",")
endforeach()
configure_file(output/report/assets.h.in generated/report_assets.h @ONLY)
target_include_directories(maplint_lint SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
