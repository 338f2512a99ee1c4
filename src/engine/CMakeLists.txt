add_subdirectory(exact)

add_library(connect4_engine STATIC analysis.cpp engine.cpp look_ahead.cpp prospects.cpp
                                   questions.cpp)
target_link_libraries(connect4_engine PUBLIC connect4::core PRIVATE connect4_exact)
