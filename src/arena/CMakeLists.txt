connect4_add_library(arena accuracy.cpp arena.cpp openings.cpp standings.cpp)
target_link_libraries(connect4_arena PUBLIC connect4_bots PRIVATE connect4_engine_internals)
