connect4_add_tests(play_tests SOURCES match_test.cpp LIBRARIES connect4_play)
