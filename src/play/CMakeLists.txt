add_library(connect4_play STATIC match.cpp table.cpp)
target_link_libraries(connect4_play PUBLIC connect4_engine)
