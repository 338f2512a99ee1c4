add_subdirectory(exact)

connect4_add_tests(engine_tests SOURCES engine_test.cpp look_ahead_test.cpp
                   LIBRARIES connect4_engine_internals)
