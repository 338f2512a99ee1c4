find_package(CLI11 REQUIRED)
find_package(fmt 8 REQUIRED)

# Built only by name, as in `cmake --build build --target make_book`.
foreach(tool check_book make_book train_weights)
  add_executable(${tool} EXCLUDE_FROM_ALL ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE connect4_exact CLI11::CLI11 fmt::fmt)
endforeach()
target_link_libraries(check_book PRIVATE connect4_engine)
