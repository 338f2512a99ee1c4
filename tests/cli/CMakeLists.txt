connect4_add_tests(cli_tests
  SOURCES board_view_test.cpp computer_test.cpp flags_test.cpp parser_test.cpp repl_test.cpp
          resume_test.cpp
          pipe_test.cpp review_test.cpp saving_test.cpp solve_test.cpp terminal_test.cpp
  LIBRARIES connect4_cli test_process)
