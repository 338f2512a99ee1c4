#include "cli/live_screen.hpp"

#include <utility>

#include "cli/lessons/lesson.hpp"
#include "cli/view/phrases.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr milliseconds kTimeOfFrame{16};
constexpr Voice kMessageVoice{.callsByLevel = true};

}  // namespace

LiveScreen::LiveScreen(Terminal& terminal, Subject subject)
    : Screen(subject),
      terminal_(terminal),
      area_(terminal.startLiveArea()),
      scene_{.grid = {.color = terminal.style().color}} {}

void LiveScreen::show(const Change& change, bool isHurried) {
  scene_.focus.reset();
  scene_.diagram.reset();
  scene_.values.clear();
  if (hasTyped_ || game().isOver() || !hasHuman(game().players())) {
    scene_.message.clear();  // The welcome outlasts the moves of a computer that starts.
  }
  if (change.kind == Change::Kind::START) {
    tell(game().isOver() || lesson() != nullptr ? "" : welcome(true, lobby()));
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
  // Under a lesson's text there may be no board, and so no message.
  if (fits(lines) && (lesson() == nullptr || area_.rowsOfText() == 0)) {
    scene_.message = fits(scene_.message + lines) ? scene_.message + lines : lines;
  } else {
    terminal_.print(std::exchange(echo_, {}));
    // A board or a table is left as it is.
    terminal_.print(std::ranges::count(lines, '\n') == 1 && lines.size() < 1000
                        ? wrappedText(lines, room().width)
                        : lines);
  }
}

void LiveScreen::present(const Remark& remark) {
  scene_.focus.reset();
  scene_.message = remark.text;
  scene_.diagram = remark.diagram;
  if (lesson() != nullptr) {
    scene_.values.clear();  // They were those of another step.
  }
}

void LiveScreen::forgetAnswer() {
  scene_.message.clear();
  scene_.diagram.reset();
}

/// Less the last column, the prompt, and the row that Enter goes to.
Size LiveScreen::room() const { return {terminal_.width() - 1, terminal_.height() - 2}; }

void LiveScreen::draw() {
  area_.followJobControl();
  scene_.grid.aim = canDrop() ? scene_.focus : std::nullopt;
  scene_.title = lesson() ? lesson()->title() : "";
  Frame frame = renderFrame(match(), scene_, room());
  scene_.corner = frame.viewport.corner;

  // Text that has just been printed must stay in sight, so the board shrinks or waits.
  if (const int height = room().height - area_.rowsOfText(); std::ssize(frame.lines) > height) {
    const int rows = frame.viewport.rows;
    frame = renderFrame(match(), scene_, {room().width, height});
    if (frame.viewport.rows < std::min(rows, 6) || height < 6) {
      // A lesson's text has said what the message would.
      frame.lines =
          wrapped((lesson() ? "" : scene_.message) + "Enter shows the board.", room().width);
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
         (lobby() == nullptr ||
          (lobby()->isTurnOf(lobby()->seating.ownSeat()) && !lobby()->isAsked()));
}

bool LiveScreen::offersRematch() const {
  return game().isOver() && lesson() == nullptr &&
         (lobby() == nullptr ||
          (!lobby()->consent.request() && lobby()->seating.awaySeats().empty() &&
           !lobby()->isWaitingForHost && !lobby()->isClosed));
}

std::string LiveScreen::prompt() const {
  constexpr int kRoomToType = 5;
  const auto say = [&](Voice voice) { return waitingFor(game(), lobby(), voice) + ": "; };
  if (const std::string own = lesson() ? lesson()->prompt() : ""; !own.empty()) {
    return own + ": ";
  }
  return offersRematch()
             ? "Rematch? (y, n, review, undo): "
             : sayWithin(room().width - kRoomToType, {true, terminal_.style().color}, say);
}

Line LiveScreen::readLine() {
  draw();
  const std::string asked = prompt();
  const Line line = terminal_.readLine(asked);
  area_.distrustScreen();
  const bool isKey = line.kind != Line::Kind::TEXT || trimmed(line.text).empty();
  if (const std::string_view command = isKey && lesson() ? lesson()->commandOf(line.kind) : "";
      !command.empty()) {
    area_.forgetText();
    forgetAnswer();
    echo_.clear();
    return {Line::Kind::TEXT, command};
  }
  if (line.kind == Line::Kind::LEFT || line.kind == Line::Kind::RIGHT) {
    area_.forgetText();
    scene_.diagram.reset();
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
  // The Enter that shows a board also shows what is drawn on it.
  if (!isKey || area_.rowsOfText() == 0) {
    forgetAnswer();
  }
  area_.forgetText();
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
  if (scene_.diagram && lesson() == nullptr) {
    forgetAnswer();
  }
  scene_.focus.reset();
  scene_.grid.sinceLastMove = milliseconds::max();
  area_.forgetText();
  draw();
  terminal_.endLiveArea();
}

}  // namespace connect4::cli
