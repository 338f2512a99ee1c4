find_package(CLI11 2.1 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

connect4_add_library(cli
  advice_commands.cpp commands.cpp file_commands.cpp line_up.cpp live_screen.cpp parser.cpp repl.cpp
  report.cpp session.cpp sitting.cpp spelling.cpp transcript.cpp
  lessons/puzzle_lesson.cpp lessons/puzzle_source.cpp lessons/review_lesson.cpp
  options/command_line.cpp options/flags.cpp options/game_setup.cpp
  storage/game_file.cpp storage/keeper.cpp storage/kept_games.cpp storage/puzzle_level.cpp
  storage/resume.cpp storage/state_folder.cpp
  subcommands/analyze.cpp subcommands/bot.cpp subcommands/match.cpp subcommands/play.cpp
  subcommands/position_input.cpp subcommands/puzzle.cpp subcommands/replay.cpp subcommands/review.cpp
  subcommands/solve.cpp
  terminal/completion.cpp terminal/line_editor.cpp terminal/live_area.cpp terminal/output.cpp
  terminal/signals.cpp terminal/stream_reader.cpp terminal/terminal.cpp
  view/advice.cpp view/advice_json.cpp view/board.cpp view/chart.cpp view/frame.cpp view/grid.cpp
  view/palette.cpp view/phrases.cpp view/reasons.cpp view/review.cpp view/scores.cpp
  view/standings.cpp)
target_compile_definitions(connect4_cli PUBLIC CONNECT4_VERSION="${PROJECT_VERSION}")
target_link_libraries(connect4_cli PUBLIC connect4_arena connect4_coach connect4_play fmt::fmt
                                   PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::libedit)

# Only these subcommands link the network, so the REPL cannot come to depend on it.
add_executable(connect4 main.cpp)
target_link_libraries(connect4 PRIVATE connect4_cli)
set_target_properties(connect4 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CONNECT4_NETWORK)
  target_sources(connect4 PRIVATE subcommands/host.cpp subcommands/join.cpp)
  target_link_libraries(connect4 PRIVATE connect4_net)
else()
  target_sources(connect4 PRIVATE subcommands/offline.cpp)
endif()
