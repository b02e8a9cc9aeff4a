find_package(benchmark REQUIRED)

add_executable(bench_program main.cpp measure.cpp race.cpp floor.cpp
    server_bench.cpp corpus_bench.cpp peers_bench.cpp scripts_bench.cpp shapes_bench.cpp)
target_link_libraries(bench_program PRIVATE maplint_test_files)
target_compile_definitions(bench_program PRIVATE
    MAPLINT_PROGRAM="$<TARGET_FILE:maplint>" )
add_dependencies(bench_program maplint)

add_executable(bench_readers readers.cpp)
target_link_libraries(bench_readers PRIVATE maplint_test_files benchmark::benchmark_main)
