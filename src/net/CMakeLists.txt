find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

connect4_add_library(net guest.cpp host.cpp invitation.cpp protocol.cpp transport/hub.cpp transport/link.cpp)
target_link_libraries(connect4_net PUBLIC connect4_play
  PRIVATE connect4_core_internals Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
# An older Asio would otherwise use std::result_of, which libc++ lacks in C++20.
target_compile_definitions(connect4_net PUBLIC BOOST_ASIO_HAS_STD_INVOKE_RESULT=1)
