add_subdirectory(exact)

connect4_add_tests(engine_tests SOURCES claims_test.cpp engine_test.cpp estimate_test.cpp tactics_test.cpp
                   LIBRARIES connect4_engine_internals)
