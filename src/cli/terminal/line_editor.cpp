#include "cli/terminal/line_editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <histedit.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>
#include <utility>

#include "cli/terminal/completion.hpp"
#include "cli/terminal/signals.hpp"
#include "cli/view/palette.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr int kHistoryLines = 1000;
/// In a prompt, libedit prints what stands between two of these as it is.
constexpr char kLiteral = '\1';

/// libedit drops colours, combining marks and joiners from a prompt, unless they are marked as
/// literal.
std::string withMarksKept(std::string_view prompt) {
  std::string kept;
  bool isInLiteral = false;
  bool isInColor = false;
  wchar_t character = 0;
  for (int size = 0; (size = std::mbtowc(&character, prompt.data(), prompt.size())) > 0;) {
    const bool isMark = isInColor || wcwidth(character) <= 0;
    isInColor = character == L'\x1b' || (isInColor && character != L'm');
    if (std::exchange(isInLiteral, isMark) != isMark) {
      kept += kLiteral;
    }
    kept += prompt.substr(0, size);
    prompt.remove_prefix(size);
  }
  return kept.append(prompt);
}

}  // namespace

LineEditor::LineEditor(Output& out, Poller& poller, bool isLive)
    : out_(out), poller_(poller), isLive_(isLive), history_(history_init()) {
  // libedit drops what is not ASCII in the default locale, and all our text is UTF-8.
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) {
    std::setlocale(LC_CTYPE, "en_US.UTF-8");
  }
  editor_ = el_init("connect4", stdin, stdout, stderr);
  HistEvent event;
  history(history_, &event, H_SETSIZE, kHistoryLines);
  history(history_, &event, H_SETUNIQUE, 1);

  el_set(editor_, EL_CLIENTDATA, this);
  el_set(editor_, EL_EDITOR, "emacs");
  el_set(editor_, EL_HIST, history, history_);
  el_set(editor_, EL_PROMPT_ESC, +[](EditLine* e) { return self(e).prompt_.c_str(); }, kLiteral);
  el_set(editor_, EL_GETCFN, +[](EditLine* e, wchar_t* key) { return self(e).readKey(*key); });
  // The narrow form of this call leaks its two strings.
  el_wset(
      editor_, EL_ADDFN, L"complete", L"", +[](EditLine* e, wint_t) { return self(e).onTab(); });
  el_wset(
      editor_, EL_ADDFN, L"ignore", L"",
      +[](EditLine*, wint_t) -> unsigned char { return CC_NORM; });
  bindKeys();
  el_source(editor_, nullptr);
  el_set(editor_, EL_BIND, "^I", "complete",
         nullptr);  // After ~/.editrc, whose vi mode would undo it.
  if (isLive) {
    bindArrows();
    el_set(editor_, EL_SETTY, "-x", "-echo", "-icanon", nullptr);  // Between lines too.
  }
}

void LineEditor::bindArrows() {
  el_wset(
      editor_, EL_ADDFN, L"left", L"",
      +[](EditLine* e, wint_t) { return self(e).onArrow(Line::Kind::LEFT, -1); });
  el_wset(
      editor_, EL_ADDFN, L"right", L"",
      +[](EditLine* e, wint_t) { return self(e).onArrow(Line::Kind::RIGHT, 1); });
  el_wset(
      editor_, EL_ADDFN, L"earlier", L"",
      +[](EditLine* e, wint_t) { return self(e).onArrow(Line::Kind::UP, 0); });
  el_wset(
      editor_, EL_ADDFN, L"later", L"",
      +[](EditLine* e, wint_t) { return self(e).onArrow(Line::Kind::DOWN, 0); });
  for (const std::string start : {"\\e[", "\\eO"}) {
    el_set(editor_, EL_BIND, (start + 'D').c_str(), "left", nullptr);
    el_set(editor_, EL_BIND, (start + 'C').c_str(), "right", nullptr);
  }
}

void LineEditor::bindUpAndDown(bool areReported) {
  for (const std::string start : {"\\e[", "\\eO"}) {
    el_set(editor_, EL_BIND, (start + 'A').c_str(), areReported ? "earlier" : "ed-prev-history",
           nullptr);
    el_set(editor_, EL_BIND, (start + 'B').c_str(), areReported ? "later" : "ed-next-history",
           nullptr);
  }
}

LineEditor::~LineEditor() {
  // From the background this would change the terminal under the shell, and the modes are restored.
  if (isInForeground()) {
    el_end(editor_);
  }
  history_end(history_);
}

void LineEditor::bindKeys() {
  const auto bind = [&](const std::string& keys, const char* action) {
    el_set(editor_, EL_BIND, keys.c_str(), action, nullptr);
  };
  // libedit would type the end of any sequence that it does not know, so it learns them all.
  for (const std::string modifier : {"", ";2", ";3", ";4", ";5", ";6", ";7", ";8"}) {
    for (int key = 1; key <= 24; ++key) {
      bind(fmt::format("\\e[{}{}~", key, modifier), "ignore");
    }
    for (const char key : std::string_view(modifier.empty() ? "" : "ABEFHPQRS")) {
      bind(fmt::format("\\e[1{}{}", modifier, key), "ignore");
    }
    if (!modifier.empty()) {
      bind(fmt::format("\\e[1{}D", modifier), "ed-prev-word");
      bind(fmt::format("\\e[1{}C", modifier), "em-next-word");
    }
  }
  for (const char* const keys : {"\\eOP", "\\eOQ", "\\eOR", "\\eOS", "\\e[E", "\\e[Z"}) {
    bind(keys, "ignore");
  }
  bind("\\e[1~", "ed-move-to-beg");
  bind("\\e[7~", "ed-move-to-beg");
  bind("\\e[4~", "ed-move-to-end");
  bind("\\e[8~", "ed-move-to-end");
  bind("\\e[3~", "ed-delete-next-char");
  bind("^W", "ed-delete-prev-word");
}

Line LineEditor::readLine(std::string_view prompt, Role role) {
  if (isLive_ && (role == REVIEW) != (role_ == REVIEW)) {
    bindUpAndDown(role == REVIEW);
  }
  role_ = role;
  prompt_ = withMarksKept(prompt);
  promptWidth_ = widthOf(prompt);
  typedBeforeCursor_.clear();
  ending_ = Line::Kind::END;
  el_resize(editor_);
  if (!unfinished_.empty()) {
    el_wpush(editor_, std::exchange(unfinished_, {}).c_str());
  }

  const TerminalSignals signals;  // libedit's own handlers work only with its own way of reading.
  // libedit would show the prompt first, and so echo a quick answer twice.
  el_set(editor_, EL_PREP_TERM, 1);
  ioctl(STDIN_FILENO, FIONREAD, &typedAhead_);
  int size = 0;
  const char* const text = el_gets(editor_, &size);
  if (text == nullptr) {
    const bool isErased = isLive_ || (ending_ == Line::Kind::NOT_YET && stopSignal == 0);
    isErased ? erase(rowsOf(typedBeforeCursor_)) : out_.print("\n");
    out_.flush();
    return {ending_, ending_ == Line::Kind::CHOICES ? std::string_view{line_} : ""};
  }
  line_.assign(text, std::string_view(text).find_last_not_of("\r\n") + 1);
  if (isLive_) {
    erase(rowsOf(line_) + 1);
  }
  if (!trimmed(line_).empty()) {
    HistEvent event;
    history(history_, &event, H_ENTER, line_.c_str());
  }
  return {Line::Kind::TEXT, line_};
}

LineEditor& LineEditor::self(EditLine* editor) {
  void* data = nullptr;
  el_get(editor, EL_CLIENTDATA, &data);
  return *static_cast<LineEditor*>(data);
}

/// Returns 1 with a key, or 0 to make libedit give up the line.
int LineEditor::readKey(wchar_t& key) {
  char byte = 0;
  while (poller_.wait(STDIN_FILENO)) {
    if (read(STDIN_FILENO, &byte, 1) != 1) {
      return 0;
    }
    if (isLive_ && byte == '\f') {
      out_.print("\x1b[H\x1b[2J");  // Ctrl-L, after which the board is drawn again too.
      break;
    }
    // A Ctrl-D that was typed before the terminal left line mode arrives as a zero.
    if (std::exchange(typedAhead_, std::max(typedAhead_ - 1, 0)) > 0 && byte == 0) {
      byte = '\4';
    }
    const std::size_t result = std::mbrtowc(&key, &byte, 1, &decoder_);
    if (result == static_cast<std::size_t>(-1)) {
      decoder_ = {};
      key = L'\uFFFD';
    }
    if (result != static_cast<std::size_t>(-2)) {
      return 1;
    }
  }
  putLineAside(Line::Kind::NOT_YET);
  return 0;
}

/// Keeps it as the keys that type it again, with the left arrow back to the cursor.
void LineEditor::putLineAside(Line::Kind reason) {
  const LineInfoW* const line = el_wline(editor_);
  unfinished_.assign(line->buffer, line->lastchar);
  std::for_each(line->cursor, line->lastchar, [&](wchar_t) { unfinished_ += L"\x1b[D"; });
  typedBeforeCursor_ = beforeCursor();
  ending_ = reason;
}

std::string_view LineEditor::beforeCursor() const {
  const LineInfo* const line = el_line(editor_);
  return {line->buffer, line->cursor};
}

/// How far below the start of the prompt the cursor is after `typed`.
int LineEditor::rowsOf(std::string_view typed) const {
  return out_.width() > 0 ? (promptWidth_ + displayWidth(typed)) / out_.width() : 0;
}

void LineEditor::erase(int rowsUp) {
  out_.print((rowsUp > 0 ? fmt::format("\x1b[{}A", rowsUp) : "") + "\r\x1b[J");
}

unsigned char LineEditor::onArrow(Line::Kind key, int step) {
  if (const LineInfoW* const line = el_wline(editor_); line->lastchar != line->buffer) {
    el_cursor(editor_, step);
    return CC_CURSOR;
  }
  ending_ = key;
  return CC_EOF;
}

unsigned char LineEditor::onTab() {
  const Completion completion = complete(beforeCursor(), role_);
  if (!completion.addition.empty()) {
    el_insertstr(editor_, completion.addition.c_str());
    return CC_REFRESH;
  }
  if (completion.candidates.size() < 2) {
    return CC_REFRESH_BEEP;
  }
  const std::string list = fmt::to_string(fmt::join(completion.candidates, "  "));
  if (isLive_) {
    line_ = list;
    putLineAside(Line::Kind::CHOICES);
    return CC_EOF;
  }
  // Through libedit's own stream, since no exception may pass through its C code.
  std::fputs(fmt::format("\n{}\n", list).c_str(), stdout);
  return CC_REDISPLAY;
}

}  // namespace connect4::cli
