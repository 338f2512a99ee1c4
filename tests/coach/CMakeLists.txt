connect4_add_tests(coach_tests SOURCES puzzle_test.cpp reason_test.cpp review_test.cpp
                   LIBRARIES connect4_coach)
target_compile_definitions(coach_tests PRIVATE PRIMER="${PROJECT_SOURCE_DIR}/docs/primer.md")
