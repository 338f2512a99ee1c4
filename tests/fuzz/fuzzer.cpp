// Feeds the same bytes to every parser. Each must refuse them in printable words, or accept
// something that survives being written and read again.

#include <cstdint>
#include <cstdlib>

#include "bots/protocol.hpp"
#include "cli/parser.hpp"
#include "connect4/core/document.hpp"
#include "connect4/core/move_list.hpp"
#include "connect4/core/position_reader.hpp"
#include "connect4/core/text.hpp"
#include "connect4/core/words.hpp"
#include "net/invitation.hpp"
#include "net/protocol.hpp"

namespace connect4 {
namespace {

void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

void fuzzInputLine(std::string_view line) {
  cli::Word word;
  for (bool hasWord = word.start(line); hasWord; hasWord = word.advance()) {
    const cli::Instruction instruction = cli::parse(word, cli::HOST);
    require(isPrintable(excerpt(word.text)) && instruction.column >= -1);
    if (instruction.command && instruction.command->argument == "FILE") {
      require(isPrintable(cli::fileNameIn(instruction.argument)));
    }
  }
}

template <int Columns>
void fuzzMoveList(std::string_view list) {
  const Rules rules{{.columns = Columns}};
  const std::vector<int> columns = parseMoveList(list, rules);
  require(parseMoveList(formatMoveList(replay(Game{rules}, columns)), rules) == columns);
}

template <bool IsZeroBased>
void fuzzPosition(std::string_view text) {
  const Reading reading = readPosition(text, {.isZeroBased = IsZeroBased});
  require(isPrintable(reading.word) && isPrintable(reading.remark));
  try {
    const Game again = readPosition(reading.word, {reading.game.rules().values()}).game;
    require(again.moveCount() == reading.game.moveCount() && again.state() == reading.game.state());
  } catch (const Refusal& refusal) {
    // A full board of two columns can be a list of moves too.
    require(std::string_view{refusal.what()}.starts_with("it can be") ||
            reading.game.rules().columns() == 2);
  }
}

void fuzzDocument(std::string_view text) {
  const std::string document = toDocument(fromDocument(text));
  try {
    require(toDocument(fromDocument(document)) == document);
  } catch (const Refusal&) {
    std::abort();
  }
}

void fuzzMessage(std::string_view text) {
  const std::string message = net::encode(net::decode(text));
  require(isPrintable(message) && net::encode(net::decode(message)) == message);
}

void fuzzQuestion(std::string_view line) {
  const std::string question =
      bots::writeQuestion(bots::readQuestion(line, Rules{}).game, Seconds{1});
  require(bots::writeQuestion(bots::readQuestion(question, Rules{}).game, Seconds{1}) == question);
}

void fuzzInvitation(std::string_view text) {
  const std::string url = net::Invitation::parse(text).url();
  require(isPrintable(url) && net::Invitation::parse(url).url() == url);
}

}  // namespace
}  // namespace connect4

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace connect4;
  for (const auto fuzz :
       {fuzzInputLine, fuzzMoveList<7>, fuzzMoveList<12>, fuzzPosition<false>, fuzzPosition<true>,
        fuzzDocument, fuzzMessage, fuzzQuestion, fuzzInvitation}) {
    try {
      fuzz({reinterpret_cast<const char*>(data), size});
    } catch (const Refusal& refusal) {
      require(isPrintable(refusal.what()));
    }
  }
  return 0;
}
