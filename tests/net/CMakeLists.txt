connect4_add_tests(net_tests
  SOURCES admission_test.cpp guest_test.cpp protocol_test.cpp shared_game_test.cpp wire.cpp
  LIBRARIES connect4_net test_process)
