#pragma once

#include "cli/options/options.hpp"
#include "cli/terminal/terminal.hpp"
#include "connect4/core/position_reader.hpp"

namespace connect4::cli {

/// The positions of `solve` and `replay`: their operands, or else a line of stdin each. A line is
/// never a command or the name of a file.
class PositionInput {
 public:
  struct Item {
    /// Of the operand or the line, from 1.
    long long number;
    /// Valid until the next item is read.
    std::string_view text;
    /// Empty if it was refused, for `cause`.
    std::optional<Reading> reading;
    std::string cause;
  };

  /// Throws `UsageError`.
  PositionInput(const ListOptions& options, Terminal& terminal, Output& out);

  /// Empty at the end. Calls `beforeWaiting` whenever the next line has not arrived yet.
  std::optional<Item> next(const std::function<void()>& beforeWaiting = [] {});

  /// "line 3" or "position 3".
  std::string placeOf(long long number) const;
  /// Why an item has no answer, for `tell` to put in its place among those that have.
  std::string refusalOf(const Item& item);
  void tell(std::string_view refusal) const;
  int exitStatus() const;

 private:
  std::optional<std::string_view> nextLine(const std::function<void()>& beforeWaiting);

  const ListOptions& options_;
  Conventions conventions_;
  Terminal& terminal_;
  Output& out_;
  long long number_ = 0;
  bool hasRefused_ = false;
};

}  // namespace connect4::cli
