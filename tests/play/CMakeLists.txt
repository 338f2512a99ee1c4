connect4_add_tests(play_tests SOURCES consent_test.cpp match_test.cpp seating_test.cpp
                   LIBRARIES connect4_play)
