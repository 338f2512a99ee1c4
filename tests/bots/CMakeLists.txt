connect4_add_tests(bots_tests
  SOURCES arena_test.cpp bot_subcommand_test.cpp kaggle_test.cpp match_test.cpp protocol_test.cpp seat_test.cpp
  LIBRARIES connect4_arena test_process)
target_compile_definitions(bots_tests PRIVATE EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
