find_package(Threads REQUIRED)

connect4_add_library(system affinity.cpp child.cpp poller.cpp)
target_link_libraries(connect4_system PUBLIC Threads::Threads)
