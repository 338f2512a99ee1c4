#include "connect4/cli/line_editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <histedit.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cwchar>
#include <utility>

#include "connect4/cli/command_words.hpp"
#include "connect4/cli/signals.hpp"
#include "connect4/core/text.hpp"

namespace connect4::cli {
namespace {

constexpr int kHistoryLines = 1000;

std::atomic<bool> suspendAsked{false};

/// While it lives, Ctrl-Z and a resize end the wait for a key, so that libedit first puts the
/// terminal back. Its own signal handling works only with its own way of reading keys.
class TerminalSignals {
 public:
  TerminalSignals()
      : resize_(std::signal(SIGWINCH, [](int) { wakeUp(); })),
        suspend_(std::signal(SIGTSTP,
                             [](int) {
                               suspendAsked = true;
                               wakeUp();
                             })),
        // A parent that stopped first may have had this program stopped already.
        resume_(std::signal(SIGCONT, [](int) {
          suspendAsked = false;
          wakeUp();
        })) {}
  TerminalSignals(const TerminalSignals&) = delete;
  TerminalSignals& operator=(const TerminalSignals&) = delete;

  ~TerminalSignals() {
    std::signal(SIGWINCH, resize_);
    std::signal(SIGTSTP, suspend_);
    std::signal(SIGCONT, resume_);
    if (suspendAsked.exchange(false)) {
      std::raise(SIGTSTP);
    }
  }

 private:
  void (*resize_)(int);
  void (*suspend_)(int);
  void (*resume_)(int);
};

class LineEditor final : public LineSource {
 public:
  explicit LineEditor(Screen& screen) : screen_(screen) {
    // libedit drops what is not ASCII in the default locale, and all our text is UTF-8.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    editor_.reset(el_init("connect4", stdin, stdout, stderr));
    HistEvent event;
    history(history_.get(), &event, H_SETSIZE, kHistoryLines);
    history(history_.get(), &event, H_SETUNIQUE, 1);

    EditLine* const editor = editor_.get();
    el_set(editor, EL_CLIENTDATA, this);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_HIST, history, history_.get());
    el_set(
        editor, EL_PROMPT, +[](EditLine* e) { return self(e).prompt_.c_str(); });
    el_set(
        editor, EL_GETCFN, +[](EditLine* e, wchar_t* key) { return self(e).readKey(*key); });
    // The narrow form of this call leaks its two strings.
    el_wset(
        editor, EL_ADDFN, L"complete", L"", +[](EditLine* e, wint_t) { return self(e).onTab(); });
    el_set(editor, EL_BIND, "^I", "complete", nullptr);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  }

  Line readLine(std::string_view prompt) override {
    screen_.flush();
    prompt_ = prompt;
    woken_ = false;
    el_resize(editor_.get());
    if (!unfinished_.empty()) {
      el_wpush(editor_.get(), std::exchange(unfinished_, {}).c_str());
    }

    const TerminalSignals signals;
    // libedit would show the prompt first, and so echo a quick answer twice.
    el_set(editor_.get(), EL_PREP_TERM, 1);
    ioctl(STDIN_FILENO, FIONREAD, &typedAhead_);
    int size = 0;
    const char* const text = el_gets(editor_.get(), &size);
    if (text == nullptr) {
      const bool comesBack = woken_ && stopSignal == 0;
      screen_.print(comesBack ? erasure() : "\n");
      screen_.flush();
      throwIfInterrupted();
      return {comesBack ? Line::Kind::WOKEN : Line::Kind::END};
    }
    line_.assign(text, std::string_view(text).find_last_not_of("\r\n") + 1);
    if (!trimmed(line_).empty()) {
      HistEvent event;
      history(history_.get(), &event, H_ENTER, line_.c_str());
    }
    return {Line::Kind::TEXT, line_};
  }

 private:
  static LineEditor& self(EditLine* editor) {
    void* data = nullptr;
    el_get(editor, EL_CLIENTDATA, &data);
    return *static_cast<LineEditor*>(data);
  }

  /// Returns 1 with a key, or 0 to make libedit give up the line.
  int readKey(wchar_t& key) {
    char byte = 0;
    while (waitForInput(STDIN_FILENO)) {
      if (read(STDIN_FILENO, &byte, 1) != 1) {
        return 0;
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
    // Kept as the keys that type it again, with Ctrl-B back to the cursor.
    const LineInfoW* const line = el_wline(editor_.get());
    unfinished_.assign(line->buffer, line->lastchar).append(line->lastchar - line->cursor, L'\2');
    cursorOffset_ = displayWidth(prompt_) + displayWidth(beforeCursor());
    woken_ = true;
    return 0;
  }

  std::string_view beforeCursor() const {
    const LineInfo* const line = el_line(editor_.get());
    return {line->buffer, line->cursor};
  }

  /// Erases the prompt and what was typed, over however many rows they wrapped.
  std::string erasure() const {
    const int rowsUp = screen_.width() > 0 ? cursorOffset_ / screen_.width() : 0;
    return (rowsUp > 0 ? fmt::format("\x1b[{}A", rowsUp) : "") + "\r\x1b[J";
  }

  unsigned char onTab() {
    const Completion completion = complete(beforeCursor());
    if (!completion.addition.empty()) {
      el_insertstr(editor_.get(), completion.addition.c_str());
      return CC_REFRESH;
    }
    if (completion.candidates.size() < 2) {
      return CC_REFRESH_BEEP;
    }
    // Through libedit's own stream, since no exception may pass through its C code.
    std::fputs(fmt::format("\n{}\n", fmt::join(completion.candidates, "  ")).c_str(), stdout);
    return CC_REDISPLAY;
  }

  Screen& screen_;
  std::unique_ptr<History, void (*)(History*)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{nullptr, el_end};
  std::string prompt_;
  std::string line_;
  std::wstring unfinished_;
  std::mbstate_t decoder_{};
  int typedAhead_ = 0;
  int cursorOffset_ = 0;
  bool woken_ = false;
};

}  // namespace

std::unique_ptr<LineSource> makeLineEditor(Screen& screen) {
  return std::make_unique<LineEditor>(screen);
}

}  // namespace connect4::cli
