maplint_library(maplint_play ${CMAKE_CURRENT_SOURCE_DIR} maplint_game maplint_fgd)
