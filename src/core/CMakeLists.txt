find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

connect4_add_installed_library(core
  board.cpp document.cpp document_json.cpp game.cpp limited_json.cpp move_list.cpp move_order.cpp
  order_search.cpp player.cpp position_reader.cpp rules.cpp text.cpp
  forms/drawn_board.cpp forms/kaggle.cpp forms/kaggle_json.cpp forms/letters.cpp
  forms/one_line_board.cpp forms/plain_text.cpp forms/row.cpp forms/sketch.cpp)
target_link_libraries(connect4_core PRIVATE
  fmt::fmt PkgConfig::utf8proc $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
