connect4_add_tests(exact_tests
  SOURCES search_test.cpp solver_test.cpp
  LIBRARIES connect4_exact)
