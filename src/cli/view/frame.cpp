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

std::string statusOf(const Match& match, const Player& player, bool color, int nameWidth) {
  const Voice voice{.callsByLevel = true};
  std::string name = nameOf(player, voice);
  if (player.bot || (player.computer && name == player.name)) {
    name += fmt::format(" ({})", player.computer ? nameOf(*player.computer) : "bot");
  }
  name = fitted(name, nameWidth);
  return fmt::format(
      "{} {}: {}", color ? asPatch(' ' + player.disc + ' ', player.color) : player.disc,
      color ? inColor(name, player.color) : name, match.standing().wins[seatOf(player.color)]);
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
    const std::string longer =
        fmt::format(" {}{}", color ? inColor(number, game.playerOfMove(move).color) : number, list);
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

std::string resultLine(const Match& match, bool color, int width) {
  const Voice voice{.callsByLevel = true};
  const std::optional<Color> winner = match.game().state().winner();
  const std::string result =
      fitted(sayWithin(width, voice, [&](Voice v) { return resultOf(match.game(), v); }), width);
  const std::string tally = "  " + tallyOf(match, voice);
  return (winner && color ? inColor(result, *winner) : result) +
         (displayWidth(result + tally) <= width ? tally.substr(0, tally.size() - 1) : "");
}

Cell focusOf(const Game& game, const Scene& scene) {
  if (scene.focus) {
    return {*scene.focus, game.board().height(*scene.focus)};
  }
  return game.lastMove().value_or(Cell{game.rules().columns() / 2, 0});
}

}  // namespace

Frame renderFrame(const Match& match, const Scene& scene, Size room) {
  const Game& game = match.game();
  const bool color = scene.grid.color;
  // The same lines are kept free whatever stands in them, so that the board keeps its size.
  const auto viewportWith = [&](int freeLines) {
    return viewportFor(game, {room.width, room.height - 1 - freeLines}, color, focusOf(game, scene),
                       scene.corner);
  };
  Frame frame{{statusLine(match, color, room.width)},
              viewportWith(room.height >= kTallRoom ? 3 : 2)};
  const bool isPartial = !frame.viewport.showsAllOf(game.rules());
  if (isPartial) {
    frame.viewport = viewportWith(room.height >= kTallRoom ? 4 : 3);
  }
  std::ranges::move(renderGrid(game, frame.viewport, scene.grid), std::back_inserter(frame.lines));

  std::vector<std::string> below = wrapped(scene.message, room.width);
  const auto addAbove = [&](const std::string& line) {
    if (std::ssize(frame.lines) + std::ssize(below) < room.height) {
      below.insert(below.begin(), line);
    }
  };
  if (isPartial) {
    const std::string note = partShown(game.rules(), frame.viewport, room.width);
    frame.lines.push_back(color ? asFaint(note) : note);
  }
  if (game.isOver() && scene.grid.sinceLastMove >= fallTime(game)) {
    addAbove(resultLine(match, color, room.width));
  }
  if (below.empty()) {
    addAbove("");  // So that the prompt stays where it is when a message comes.
  }
  addAbove(lastMoves(game, color, room.width));
  std::ranges::move(below, std::back_inserter(frame.lines));
  frame.lines.resize(std::min<std::size_t>(frame.lines.size(), std::max(room.height, 1)));
  return frame;
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string_view rest = takeUntil('\n', text);
    do {
      std::string_view line = prefixWithin(rest, std::max(width, 2));
      if (const std::size_t space = rest.rfind(' ', line.size());
          line.size() < rest.size() && space != std::string_view::npos && space > 0) {
        line = rest.substr(0, space);
      }
      lines.emplace_back(line);
      rest.remove_prefix(line.size() + (rest.substr(line.size()).starts_with(' ') ? 1 : 0));
    } while (!rest.empty());
  }
  return lines;
}

}  // namespace connect4::cli
