connect4_add_library(coach explanation.cpp puzzle.cpp reason.cpp review.cpp)
target_link_libraries(connect4_coach PUBLIC connect4::engine)
