maplint_library(maplint_script ${CMAKE_CURRENT_SOURCE_DIR} maplint_map deps::angelscript deps::cereal)
