#pragma once

#include <stdexcept>
#include <string>

namespace connect4 {

/// A request that cannot be granted. Nothing has changed, and `what()` tells a user why.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class NoSuchColumn : public Refusal {
 public:
  using Refusal::Refusal;
};

class ColumnFull : public Refusal {
 public:
  using Refusal::Refusal;
};

class GameIsOver : public Refusal {
 public:
  using Refusal::Refusal;
};

/// A game cannot be set up as asked.
class InvalidSetting : public Refusal {
 public:
  enum class Setting { ROWS, COLUMNS, CONNECT, PLAYERS, NAMES, DISCS };

  InvalidSetting(Setting setting, const std::string& cause) : Refusal(cause), setting_(setting) {}

  /// The one to change.
  Setting setting() const { return setting_; }

 private:
  Setting setting_;
};

}  // namespace connect4
