connect4_add_tests(exact_tests
  SOURCES position_test.cpp search_test.cpp solver_test.cpp table_test.cpp
          zugzwang_test.cpp
  LIBRARIES connect4_exact)
