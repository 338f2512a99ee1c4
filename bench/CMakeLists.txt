find_package(benchmark REQUIRED)

add_executable(library_bench library_bench.cpp)
target_link_libraries(library_bench PRIVATE connect4::core benchmark::benchmark_main)

add_custom_target(benchmarks DEPENDS connect4 library_bench)
