#pragma once

#include <string_view>

#include "connect4/cli/command_words.hpp"
#include "connect4/cli/screen.hpp"
#include "connect4/engine/engine.hpp"
#include "connect4/play/table.hpp"

namespace connect4::cli {

/// Asks a player what to do, and carries out all answers but columns.
class Commands {
 public:
  Commands(Table& table, Engine& engine, Screen& screen)
      : table_(table), engine_(engine), screen_(screen) {}

  /// `rest` is what follows the command on its line. Throws `Refusal`.
  Choice run(const CommandWord& word, std::string_view rest);

  std::string prompt() const;

 private:
  const Game& game() const { return table_.match().game(); }
  void help();
  Analysis analyze();
  void save(const std::string& name);

  Table& table_;
  Engine& engine_;
  Screen& screen_;
};

}  // namespace connect4::cli
