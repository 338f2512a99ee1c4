find_package(PkgConfig REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

connect4_add_tests(cli_tests
  SOURCES board_view_test.cpp computer_test.cpp flags_test.cpp parser_test.cpp repl_test.cpp
          coach_test.cpp positions_test.cpp keeping_test.cpp live_screen_test.cpp resume_test.cpp window.cpp
          pipe_test.cpp review_test.cpp saving_test.cpp solve_test.cpp terminal_test.cpp
  LIBRARIES connect4_cli test_process PkgConfig::vterm)
