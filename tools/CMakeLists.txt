find_package(CLI11 REQUIRED)
find_package(fmt 8 REQUIRED)

# Whoever has built the program can install it, so the man page comes with it.
add_executable(connect4_manual manual.cpp)
target_link_libraries(connect4_manual PRIVATE connect4_cli)
set(manual ${PROJECT_BINARY_DIR}/connect4.6 ${PROJECT_BINARY_DIR}/connect4.bash)
add_custom_command(OUTPUT ${manual} COMMAND connect4_manual ${manual} DEPENDS connect4_manual VERBATIM)
add_custom_target(manual DEPENDS ${manual})
add_dependencies(connect4 manual)

# Built only by name, as in `cmake --build build --target make_book`, or all as `tools`.
add_custom_target(tools)
foreach(tool check_book make_book train_network train_policy train_weights)
  add_executable(${tool} EXCLUDE_FROM_ALL ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE connect4_engine_internals CLI11::CLI11 fmt::fmt)
  add_dependencies(tools ${tool})
endforeach()
# Training is all arithmetic, on the machine that builds it.
foreach(tool train_network train_policy)
  target_compile_options(${tool} PRIVATE -march=native -ffast-math -Wno-psabi
                         $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
endforeach()
target_compile_definitions(train_policy PRIVATE CONNECT4_FLATTEN=gnu::flatten)
