# What the tests, the benchmarks and the fuzz targets share.
file(GLOB fuzz_targets CONFIGURE_DEPENDS ../fuzz/fuzz_*.cpp)
add_library(maplint_test_files STATIC ${fuzz_targets} ../fuzz/map_input.cpp ../fuzz/targets.cpp
    build_assets.cpp build_bsp.cpp build_editor_files.cpp build_text.cpp corpus.cpp hall.cpp mover.cpp replay.cpp rig.cpp scratch.cpp server.cpp
    server_game.cpp server_map.cpp shapes.cpp warp.cpp)
target_link_libraries(maplint_test_files PUBLIC maplint_lint)
target_compile_definitions(maplint_test_files PUBLIC MAPLINT_SCENES="${PROJECT_SOURCE_DIR}/tests/scenes"
    PRIVATE MAPLINT_SEEDS="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")
