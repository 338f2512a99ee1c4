#include "cli/file_commands.hpp"

#include <fmt/format.h>

#include "cli/parser.hpp"
#include "cli/session.hpp"
#include "cli/storage/game_file.hpp"
#include "connect4/core/move_list.hpp"

namespace connect4::cli {
namespace {

/// The lines that follow, up to a blank one.
std::string readPasted(Session& session) {
  const char* const prompt = session.console.style().isInteractive ? "Paste, then Enter: " : "";
  std::string text;
  while (text.size() <= kMaxDocumentBytes) {
    const Line line = session.console.readLine(prompt);
    if (line.kind == Line::Kind::TEXT) {
      ++session.linesRead;
      text.append(line.text).append("\n");
    }
    if (line.kind == Line::Kind::END ||
        (line.kind == Line::Kind::TEXT && trimmed(line.text).empty())) {
      break;
    }
  }
  return text;
}

/// Those who play now, with the discs that they had before a board swapped them.
std::vector<Player> playersAtStart(const Session& session) {
  std::vector<Player> players = session.match.game().players();
  if (session.conventions.discs.empty() && players[0].disc == defaultPlayer(1).disc &&
      players[1].disc == defaultPlayer(0).disc) {
    std::swap(players[0].disc, players[1].disc);
  }
  return players;
}

}  // namespace

Reply save(Session& session, std::string_view argument) {
  const std::filesystem::path path = expandHome(fileNameIn(argument));
  const Match& match = session.match;
  const bool isTyped = session.console.style().isInteractive;
  if (isTyped && holdsAnotherGame(path, match.game()) &&
      !session.console.confirm(quotedPath(path) + " holds another game. Replace it?")) {
    return {"Not saved.\n"};
  }
  // A script's first game is saved just as --json prints it.
  const bool hasTally = isTyped || !match.tally().isEmpty();
  saveGame(hasTally ? toDocument(match.game(), match.tally()) : toDocument(match.game()), path);
  return {fmt::format("Saved to {}.\n", quotedPath(path))};
}

Reply load(Session& session, std::string_view argument) {
  const std::string name = fileNameIn(argument);
  std::vector<Player> players = playersAtStart(session);
  Conventions conventions = session.conventions;
  conventions.rules = session.match.game().rules().values();
  conventions.discs = {players[0].disc, players[1].disc};
  Reading reading = name == "-" ? readWholeText(readPasted(session), conventions)
                                : loadPosition(expandHome(name), conventions);
  if (reading.hasSwappedDiscs) {
    std::swap(players[0].disc, players[1].disc);
  }
  if (!reading.hasPlayers && players.size() == reading.game.players().size()) {
    reading.game = withPlayers(reading.game, std::move(players));
  }
  const Change change = session.match.load(std::move(reading.game), std::move(reading.tally));
  if (reading.isBoard) {
    session.match.disownMoves();
  }
  return {reading.remark.empty() ? "" : reading.remark + '\n', change};
}

}  // namespace connect4::cli
