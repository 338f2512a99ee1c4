find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(library_bench library_bench.cpp)
target_link_libraries(library_bench PRIVATE connect4::core benchmark::benchmark_main)

add_executable(bot_bench bot_bench.cpp)
target_link_libraries(bot_bench PRIVATE connect4_bots fmt::fmt)

add_executable(estimator_bench estimator_bench.cpp)
target_link_libraries(estimator_bench PRIVATE connect4_engine_internals benchmark::benchmark_main)

add_executable(advice_bench advice_bench.cpp)
target_link_libraries(advice_bench PRIVATE connect4::engine CLI11::CLI11 fmt::fmt)

add_executable(coach_bench coach_bench.cpp)
target_link_libraries(coach_bench PRIVATE connect4_coach fmt::fmt)

add_custom_target(benchmarks DEPENDS advice_bench bot_bench coach_bench connect4 estimator_bench library_bench)

if(CONNECT4_NETWORK)
  find_package(Boost REQUIRED CONFIG)
  find_package(Threads REQUIRED)
  add_executable(round_trip_bench round_trip_bench.cpp)
  target_link_libraries(round_trip_bench PRIVATE connect4_net Boost::headers fmt::fmt
                                                 Threads::Threads)
  add_dependencies(benchmarks round_trip_bench)
endif()
