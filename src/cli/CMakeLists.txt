find_package(CLI11 2.1 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

add_library(connect4_cli STATIC
  advice.cpp application.cpp board_view.cpp chart.cpp command_line.cpp command_words.cpp
  commands.cpp flags.cpp game_file.cpp line_editor.cpp local_move_source.cpp narrator.cpp
  output.cpp phrases.cpp progress.cpp resume.cpp review.cpp screen.cpp session.cpp settings.cpp
  signals.cpp solve.cpp stream_reader.cpp)
target_compile_definitions(connect4_cli PUBLIC CONNECT4_VERSION="${PROJECT_VERSION}")
target_link_libraries(connect4_cli PUBLIC connect4_play fmt::fmt
                                   PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::libedit)
if(CONNECT4_NETWORK)
  target_sources(connect4_cli PRIVATE online.cpp)
  target_link_libraries(connect4_cli PUBLIC connect4_net)
else()
  target_sources(connect4_cli PRIVATE offline.cpp)
endif()

add_executable(connect4 main.cpp)
target_link_libraries(connect4 PRIVATE connect4_cli)
set_target_properties(connect4 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(connect4_manual manual.cpp)
target_link_libraries(connect4_manual PRIVATE connect4_cli)
