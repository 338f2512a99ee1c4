connect4_add_tests(core_tests
  SOURCES board_test.cpp document_test.cpp game_test.cpp move_list_test.cpp move_order_test.cpp
          player_test.cpp position_count_test.cpp position_reader_test.cpp
          property_test.cpp rules_test.cpp text_test.cpp
  LIBRARIES connect4::core)
target_compile_definitions(core_tests PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
