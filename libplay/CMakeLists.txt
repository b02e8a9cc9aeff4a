maplint_library(maplint_play ${CMAKE_CURRENT_SOURCE_DIR} maplint_game maplint_fgd)
if(MAPLINT_FUZZERS)
    # Its comparisons are of places and times, which tell a fuzzer nothing, and tracing them halves its speed.
    target_compile_options(maplint_play PRIVATE -fno-sanitize-coverage=trace-cmp)
endif()
