#include "window.hpp"

#include <algorithm>
#include <stdexcept>

namespace connect4::test {
namespace {

int keepScrolledRow(int width, const VTermScreenCell* cells, void* scrolled) {
  auto& text = *static_cast<std::string*>(scrolled);
  std::transform(cells, cells + width, std::back_inserter(text), [](const VTermScreenCell& cell) {
    return cell.chars[0] == 0 ? ' ' : static_cast<char>(cell.chars[0]);
  });
  text += '\n';
  return 1;
}

const VTermScreenCallbacks kCallbacks{.sb_pushline = keepScrolledRow};

}  // namespace

Window::Window(const Shell& shell, const std::string& command, int width, int height)
    : process_("exec " + command, shell.folder(), width, height),
      terminal_(vterm_new(height, width), vterm_free),
      screen_(vterm_obtain_screen(terminal_.get())) {
  vterm_set_utf8(terminal_.get(), 1);
  vterm_screen_set_callbacks(screen_, &kCallbacks, &scrolled_);
  vterm_screen_reset(screen_, 1);
}

void Window::takeOutput() try {
  const std::string output = process_.takeOutput();
  vterm_input_write(terminal_.get(), output.data(), output.size());
  if (const std::size_t last = output.rfind("\x1b[?25"); last != std::string::npos) {
    isDrawing_ = output.substr(last + 5, 1) != "h";
  }
} catch (const std::runtime_error&) {
  throw std::runtime_error("the screen stays:\n" + screen());
}

std::string Window::await(std::string_view text) {
  // A hidden cursor means that the screen is half drawn.
  while (screen().find(text) == std::string::npos || isDrawing_) {
    takeOutput();
  }
  return screen();
}

std::string Window::type(std::string_view keys, std::string_view text) {
  process_.send(keys);
  return await(text);
}

void Window::resize(int width, int height) {
  vterm_set_size(terminal_.get(), height, width);
  process_.resize(width, height);
}

std::string Window::screen() const {
  int height = 0;
  int width = 0;
  vterm_get_size(terminal_.get(), &height, &width);
  std::string text;
  for (int row = 0; row < height; ++row) {
    std::string line(std::size_t{16} * width, ' ');
    line.resize(vterm_screen_get_text(screen_, line.data(), line.size(), {row, row + 1, 0, width}));
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

VTermScreenCell Window::cellOf(std::string_view text) const {
  const std::string before = screen().substr(0, screen().find(text));
  VTermScreenCell cell{};
  vterm_screen_get_cell(
      screen_, {countOf("\n", before), static_cast<int>(before.size() - before.rfind('\n') - 1)},
      &cell);
  return cell;
}

int countOf(std::string_view part, std::string_view text) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos;
       at += part.size()) {
    ++count;
  }
  return count;
}

}  // namespace connect4::test
