connect4_add_tests(net_tests
  SOURCES admission_test.cpp guest_test.cpp protocol_test.cpp resume_test.cpp
          shared_game_test.cpp timeouts_test.cpp wire.cpp
  LIBRARIES connect4_cli connect4_net test_process)
