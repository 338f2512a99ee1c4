find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

add_library(connect4_net STATIC
  guest_table.cpp host_table.cpp hub.cpp invitation.cpp link.cpp online_table.cpp protocol.cpp)
target_link_libraries(connect4_net PUBLIC connect4_play
  PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
