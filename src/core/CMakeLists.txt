find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_library(connect4_core STATIC
  board.cpp document.cpp document_json.cpp game.cpp move_list.cpp player.cpp rules.cpp text.cpp)
add_library(connect4::core ALIAS connect4_core)
target_compile_features(connect4_core PUBLIC cxx_std_20)
set_target_properties(connect4_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(connect4_core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Lets a move's calls be inlined although the library can be linked into a shared one.
target_compile_options(connect4_core PRIVATE -fno-semantic-interposition)
target_link_libraries(connect4_core PRIVATE
  fmt::fmt PkgConfig::utf8proc $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
