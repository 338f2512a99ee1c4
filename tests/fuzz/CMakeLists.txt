add_executable(connect4_fuzzer fuzzer.cpp)
target_link_libraries(connect4_fuzzer PRIVATE connect4_cli)
target_link_options(connect4_fuzzer PRIVATE -fsanitize=fuzzer)
