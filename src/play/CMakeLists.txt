find_package(fmt 8 REQUIRED)

connect4_add_library(play lobby.cpp match.cpp seating.cpp seats.cpp)
target_link_libraries(connect4_play PUBLIC connect4_bots PRIVATE fmt::fmt)
