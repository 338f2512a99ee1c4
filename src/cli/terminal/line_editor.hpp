#pragma once

#include <cwchar>
#include <memory>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/terminal/output.hpp"
#include "system/poller.hpp"

struct editline;
struct history;

namespace connect4::cli {

/// Lines from a terminal on stdin and stdout, with arrow keys, history and Tab completion.
class LineEditor {
 public:
  LineEditor(Output& out, Poller& poller, Role role);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// If something else needs attention first, what was typed comes back with the next prompt.
  Line readLine(std::string_view prompt);

 private:
  static LineEditor& self(editline* editor);
  void bindKeys();
  int readKey(wchar_t& key);
  unsigned char onTab();
  std::string_view beforeCursor() const;
  std::string erasure() const;

  Output& out_;
  Poller& poller_;
  Role role_;
  struct history* history_;
  editline* editor_;
  std::string prompt_;
  std::string line_;
  std::wstring unfinished_;
  std::mbstate_t decoder_{};
  int typedAhead_ = 0;
  int cursorOffset_ = 0;
  bool wasWoken_ = false;
};

}  // namespace connect4::cli
