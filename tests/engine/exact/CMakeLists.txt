connect4_add_tests(exact_tests
  SOURCES book_test.cpp policy_test.cpp position_test.cpp search_test.cpp solver_test.cpp
          shortcuts_test.cpp table_test.cpp
  LIBRARIES connect4_engine_internals)

# The linker could give such a function to code that runs on older processors.
# Sanitizer builds run only where they are built.
if(CONNECT4_X86_64 AND NOT CONNECT4_SANITIZE)
  add_test(NAME Search.SharesNoFunctionThatNeedsNewInstructions
           COMMAND ${CMAKE_NM} --demangle $<TARGET_OBJECTS:connect4_search_AVX2>
                   $<TARGET_OBJECTS:connect4_search_AVX512>)
  set_tests_properties(Search.SharesNoFunctionThatNeedsNewInstructions PROPERTIES
                       PASS_REGULAR_EXPRESSION " T [^\n]*makeBackendFor"
                       FAIL_REGULAR_EXPRESSION " W [^_]")
endif()
