find_package(Threads REQUIRED)

connect4_add_library(system poller.cpp)
target_link_libraries(connect4_system PUBLIC Threads::Threads)
