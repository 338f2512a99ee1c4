#include "cli/live_screen.hpp"

#include <utility>

#include "cli/view/phrases.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr milliseconds kTimeOfFrame{16};
constexpr Voice kMessageVoice{.callsByLevel = true};

}  // namespace

LiveScreen::LiveScreen(Terminal& terminal, const Match& match, const Lobby* lobby)
    : terminal_(terminal),
      area_(terminal.startLiveArea()),
      match_(match),
      lobby_(lobby),
      scene_{.grid = {.color = terminal.style().color}} {}

void LiveScreen::show(const Change& change, bool isHurried) {
  scene_.focus.reset();
  if (hasTyped_ || game().isOver() || !hasHuman(game().players())) {
    scene_.message.clear();  // The welcome outlasts the moves of a computer that starts.
  }
  if (change.kind == Change::Kind::START) {
    tell(game().isOver() ? "" : welcome(true, lobby_));
  } else if (change.kind != Change::Kind::MOVE) {
    tell(summaryOf(change, game(), kMessageVoice));
  } else {
    area_.forgetText();
    if (change.isEstimate && scene_.message.empty()) {
      tell("That move is an estimate.");
    }
    if (!isHurried) {
      animate();
    }
  }
}

void LiveScreen::tell(std::string_view text) {
  const auto fits = [&](std::string_view message) {
    return message.size() < 1000 && wrapped(message, room().width).size() <= kMostMessageLines;
  };
  if (text.empty()) {
    return;
  }
  const std::string lines = std::string(text) + (text.ends_with('\n') ? "" : "\n");
  if (fits(lines)) {
    scene_.message = fits(scene_.message + lines) ? scene_.message + lines : lines;
  } else {
    terminal_.print(std::exchange(echo_, {}));
    terminal_.print(lines);
  }
}

/// Less the last column, the prompt, and the row that Enter goes to.
Size LiveScreen::room() const { return {terminal_.width() - 1, terminal_.height() - 2}; }

void LiveScreen::draw() {
  area_.followJobControl();
  scene_.grid.aim = canDrop() ? scene_.focus : std::nullopt;
  Frame frame = renderFrame(match_, scene_, room());
  scene_.corner = frame.viewport.corner;

  // Text that has just been printed must stay in sight, so the board shrinks or waits.
  if (const int height = room().height - area_.rowsOfText(); std::ssize(frame.lines) > height) {
    const int rows = frame.viewport.rows;
    frame = renderFrame(match_, scene_, {room().width, height});
    if (frame.viewport.rows < std::min(rows, 6) || height < 6) {
      frame.lines = wrapped(scene_.message + "Enter shows the board.", room().width);
    }
  }
  area_.draw(std::move(frame.lines));
}

void LiveScreen::animate() {
  const Clock::time_point start = Clock::now();
  milliseconds& time = scene_.grid.sinceLastMove;
  for (time = {}; time < motionTime(game()) && !terminal_.waitForKey(start + time);
       time = std::chrono::ceil<milliseconds>(Clock::now() - start) + kTimeOfFrame) {
    draw();
  }
  time = milliseconds::max();
}

bool LiveScreen::canDrop() const {
  return !game().isOver() && game().currentPlayer().isHuman() &&
         (lobby_ == nullptr || (lobby_->isTurnOf(lobby_->seating.ownSeat()) && !lobby_->isAsked()));
}

bool LiveScreen::offersRematch() const {
  return game().isOver() &&
         (lobby_ == nullptr || (!lobby_->consent.request() && !lobby_->isWaitingForHost));
}

std::string LiveScreen::prompt() const {
  constexpr int kRoomToType = 5;
  const auto say = [&](Voice voice) { return waitingFor(game(), lobby_, voice) + ": "; };
  return offersRematch()
             ? "Rematch? (y, n, undo, save): "
             : sayWithin(room().width - kRoomToType, {true, terminal_.style().color}, say);
}

Line LiveScreen::readLine() {
  draw();
  const std::string asked = prompt();
  const Line line = terminal_.readLine(asked);
  area_.distrustScreen();
  if (line.kind == Line::Kind::LEFT || line.kind == Line::Kind::RIGHT) {
    area_.forgetText();
    aim(line.kind == Line::Kind::LEFT ? -1 : 1);
    return {Line::Kind::NOT_YET};
  }
  if (line.kind == Line::Kind::CHOICES) {
    scene_.message.clear();
    echo_.clear();
    tell(line.text);
    return {Line::Kind::NOT_YET};
  }
  if (line.kind != Line::Kind::TEXT) {
    return line;
  }
  area_.forgetText();
  scene_.message.clear();
  hasTyped_ = true;
  echo_ = asked + excerpt(line.text, 200) + '\n';
  line_ = meaningOf(line.text);
  return {Line::Kind::TEXT, line_};
}

/// The first key brings the disc out, above the last move. Each other moves it to a column with
/// room.
void LiveScreen::aim(int step) {
  const int columns = game().rules().columns();
  const auto nextFrom = [&](int column, int direction) -> std::optional<int> {
    for (; column >= 0 && column < columns; column += direction) {
      if (game().board().canDrop(column) || !canDrop()) {
        return column;
      }
    }
    return std::nullopt;
  };
  const int start = scene_.focus ? *scene_.focus + step
                                 : game().lastMove().value_or(Cell{(columns - 1) / 2}).column;
  const std::optional<int> next = nextFrom(start, step);
  scene_.focus = next ? next : nextFrom(start - step, -step);
}

std::string LiveScreen::meaningOf(std::string_view typed) const {
  const std::string word = asciiLowercase(trimmed(typed));
  if (word.empty() && scene_.grid.aim) {
    return std::to_string(*scene_.grid.aim + 1);
  }
  if (offersRematch() && (word == "y" || word == "yes" || word == "n" || word == "no")) {
    return word.starts_with('y') ? "new" : "quit";
  }
  return std::string(typed);
}

void LiveScreen::wait(std::string_view task) {
  draw();
  terminal_.wait(task, {});
}

void LiveScreen::close() {
  scene_.focus.reset();
  scene_.grid.sinceLastMove = milliseconds::max();
  area_.forgetText();
  draw();
  terminal_.endLiveArea();
}

}  // namespace connect4::cli
