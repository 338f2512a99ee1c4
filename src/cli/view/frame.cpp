#include "cli/view/frame.hpp"

#include <fmt/format.h>

#include "cli/view/palette.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr int kMovesListed = 8;
constexpr int kShortestName = 6;
/// From this height on there is room for a longer message and the last moves together.
constexpr int kTallRoom = 20;
constexpr int kLinesOfLesson = 6;

std::string statusOf(const Match& match, const Player& player, bool color, int nameWidth) {
  const Voice voice{.callsByLevel = true};
  std::string name = nameOf(player, voice);
  if (player.bot || (player.computer && name == player.name)) {
    name += fmt::format(" ({})", player.computer ? nameOf(*player.computer) : "bot");
  }
  name = fitted(name, nameWidth);
  const Color tint = tintOf(match.game(), player.color);
  return fmt::format("{} {}: {}", color ? asPatch(' ' + player.disc + ' ', tint) : player.disc,
                     color ? inColor(name, tint) : name,
                     match.standing().wins[seatOf(player.color)]);
}

/// Shortens the names to fit. If that is not enough, lists who moves next, as far as there is room.
std::string statusLine(const Match& match, bool color, int width) {
  const Game& game = match.game();
  const int draws = match.standing().draws;
  std::string line;
  for (int nameWidth = 50; nameWidth >= kShortestName; --nameWidth) {
    line.clear();
    for (const Player& player : game.players()) {
      line += (line.empty() ? "" : "  ") + statusOf(match, player, color, nameWidth);
      if (widthOf(line) > width) {
        break;
      }
    }
    line += draws > 0 ? "  " + counted(draws, "draw") : "";
    if (widthOf(line) <= width) {
      return line;
    }
  }
  line.clear();
  // At the end the last mover comes first, who may have won.
  const int first = game.moveCount() - (game.isOver() ? 1 : 0);
  for (int ahead = 0; ahead < game.rules().players(); ++ahead) {
    const std::string next =
        statusOf(match, game.playerOfMove(first + ahead), color, kShortestName) + "  ";
    if (widthOf(line + next) + 3 > width) {
      break;
    }
    line += next;
  }
  return line + "...";
}

std::string lastMoves(const Game& game, bool color, int width) {
  std::string list;
  for (int move = game.moveCount() - 1; move >= std::max(game.moveCount() - kMovesListed, 0);
       --move) {
    const std::string number = std::to_string(game.moves()[move] + 1);
    const std::string longer = fmt::format(
        " {}{}", color ? inColor(number, tintOf(game, game.playerOfMove(move).color)) : number,
        list);
    if (widthOf("Last moves:" + longer) > width) {
      break;
    }
    list = longer;
  }
  return list.empty() ? "" : "Last moves:" + list;
}

std::string partShown(const Rules& rules, const Viewport& view, int width) {
  const auto range = [](std::string_view noun, int first, int count, int all, bool isBrief) {
    const std::string rest = isBrief ? "" : fmt::format(" of {}", all);
    return count == all ? "" : fmt::format("{} {}-{}{}, ", noun, first + 1, first + count, rest);
  };
  std::string text;
  for (const bool isBrief : {false, true}) {
    text = range(isBrief ? "cols" : "columns", view.corner.column, view.columns, rules.columns(),
                 isBrief) +
           range("rows", view.corner.row, view.rows, rules.rows(), isBrief);
    text = fmt::format("Only {}; {}", text.substr(0, text.size() - 2),
                       isBrief ? "try board" : "board prints it all");
    if (displayWidth(text) <= width) {
      break;
    }
  }
  return fitted(text, width);
}

std::string resultLine(const Match& match, bool color, int width, bool withTally) {
  const Voice voice{.callsByLevel = true};
  const std::optional<Color> winner = match.game().state().winner();
  const std::string result =
      fitted(sayWithin(width, voice, [&](Voice v) { return resultOf(match.game(), v); }), width);
  const std::string tally = "  " + tallyOf(match, voice);
  return (winner && color ? inColor(result, tintOf(match.game(), *winner)) : result) +
         (withTally && displayWidth(result + tally) <= width ? tally.substr(0, tally.size() - 1)
                                                             : "");
}

Cell focusOf(const Game& game, const Scene& scene) {
  if (scene.focus) {
    return {*scene.focus, game.board().height(*scene.focus)};
  }
  if (scene.diagram && !scene.diagram->overlay.line.empty()) {
    const int column = scene.diagram->overlay.line.front();
    return {column, game.board().height(column)};
  }
  return game.lastMove().value_or(Cell{game.rules().columns() / 2, 0});
}

Overlay overlayIn(const Scene& scene, const Game& played) {
  Overlay overlay = scene.diagram ? scene.diagram->overlay : Overlay{};
  if (overlay.values.empty() &&
      (!scene.diagram || scene.diagram->game.moveCount() == played.moveCount())) {
    overlay.values = scene.values;
  }
  return overlay;
}

}  // namespace

Frame renderFrame(const Match& match, const Scene& scene, Size room) {
  const Game& game = scene.diagram ? scene.diagram->game : match.game();
  const Overlay overlay = overlayIn(scene, match.game());
  const bool color = scene.grid.color;
  const bool isLesson = !scene.title.empty();
  std::vector<std::string> below = wrapped(scene.message, room.width);
  // The same lines are kept free whatever stands in them, so that the board keeps its size.
  const int linesIfTall = isLesson ? kLinesOfLesson : 3;
  const int usualLines = room.height >= kTallRoom ? linesIfTall : 2;
  const int freeLines = std::max(usualLines, scene.diagram ? static_cast<int>(below.size()) : 0) +
                        static_cast<int>(overlay.values.size());
  const auto viewportWith = [&](int notes) {
    return viewportFor(game, {room.width, room.height - 1 - freeLines - notes}, color,
                       focusOf(game, scene), scene.corner, overlay.line.size());
  };
  Frame frame{{isLesson ? fitted(scene.title, room.width) : statusLine(match, color, room.width)},
              viewportWith(0)};
  const bool isPartial = !frame.viewport.showsAllOf(game.rules());
  if (isPartial) {
    frame.viewport = viewportWith(1);
  }
  std::ranges::move(renderGrid(game, frame.viewport, scene.grid, overlay),
                    std::back_inserter(frame.lines));

  const auto addAbove = [&](const std::string& line) {
    if (std::ssize(frame.lines) + std::ssize(below) < room.height) {
      below.insert(below.begin(), line);
    }
  };
  if (isPartial) {
    const std::string note = partShown(game.rules(), frame.viewport, room.width);
    frame.lines.push_back(color ? asFaint(note) : note);
  }
  if (game.isOver() && scene.grid.sinceLastMove >= fallTime(game) && !(isLesson && scene.diagram)) {
    addAbove(resultLine(match, color, room.width, !isLesson));
  }
  if (below.empty()) {
    addAbove("");  // So that the prompt stays where it is when a message comes.
  }
  addAbove(lastMoves(game, color, room.width));
  std::ranges::move(below, std::back_inserter(frame.lines));
  frame.lines.resize(std::min<std::size_t>(frame.lines.size(), std::max(room.height, 1)));
  return frame;
}

}  // namespace connect4::cli
