#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/json_fields.hpp"

namespace connect4::forms {

/// What a Kaggle ConnectX observation or episode says of a game, not yet checked.
struct KaggleJson {
  /// A list of whole numbers. Anything else in it stands as `kNoNumber`.
  using Numbers = std::vector<int>;
  static constexpr int kNoNumber = -9;

  /// One step of an episode, for the agent whose turn it was.
  struct Step {
    int action = kNoNumber;
    std::string status;
  };

  /// `rows`, `columns`, `inarow`, `players`, `mark` and `actTimeout`, from the top level or from
  /// `configuration`.
  Json fields = Json::object();
  /// Of an episode, the last one.
  std::optional<Numbers> board;
  std::optional<Numbers> moves;
  /// Without the first, which only sets the game up.
  std::optional<std::vector<Step>> steps;
  std::vector<std::string> teamNames;
};

/// Memory grows with the game, not with the text. Throws as `parseWithinLimits` does.
KaggleJson parseKaggleJson(std::string_view text);

}  // namespace connect4::forms
