#include "play/seating.hpp"

#include <fmt/format.h>

#include "connect4/core/text.hpp"

namespace connect4 {

Seating::Seating(const Game& game, int ownSeat)
    : formerOwnSeat_(ownSeat), isResumed_(game.moveCount() > 0) {
  for (const Player& player : game.players()) {
    seats_.push_back({player.isHuman() ? State::FREE : State::PRESENT});
  }
  seats_.at(ownSeat).state = State::OWN;
}

int Seating::ownSeat() const {
  return static_cast<int>(std::ranges::find(seats_, State::OWN, &Seat::state) - seats_.begin());
}

std::vector<int> Seating::awaySeats() const {
  std::vector<int> away;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    if (isAway(seat)) {
      away.push_back(seat);
    }
  }
  return away;
}

void Seating::release(int seat) {
  if (seat < 0 || seat >= std::ssize(seats_) || !isAway(seat)) {
    std::string away;
    for (const int each : awaySeats()) {
      away += (away.empty() ? "; try " : " or ") + std::to_string(each + 1);
    }
    throw Refusal("only the seat of a guest who is away can be freed" + away);
  }
  seats_[seat] = {State::FREE};
}

void Seating::rotate() {
  formerOwnSeat_ = ownSeat();
  rotateSeats(seats_);
}

int Seating::seatFor(const Game& game, const std::optional<std::string>& name,
                     std::optional<int> wanted) const {
  std::vector<int> free = awaySeats();
  std::erase_if(free, [&](int seat) { return state(seat) != State::FREE; });
  if (free.empty()) {
    throw NoSeat(
        "the table is full; to take a seat back, use the command shown on joining, or ask "
        "the host to free it",
        true);
  }
  const auto isNamed = [&](const Player& player) {
    return name && caseFolded(player.name) == caseFolded(*name);
  };
  std::vector<int> fitting = free;
  std::erase_if(fitting,
                [&](int seat) { return wanted ? seat != wanted : !isNamed(game.players()[seat]); });
  if (fitting.size() == 1 || (!fitting.empty() && !isResumed_)) {
    return fitting.front();
  }
  // A name that is another seat's belongs to someone who has lost their way back to it.
  const bool isClear = free.size() == 1 && std::ranges::none_of(game.players(), isNamed);
  if (!wanted && (!isResumed_ || isClear)) {
    return free.front();
  }
  constexpr std::size_t kMostListed = 8;
  std::string choices;
  for (const int seat : std::span{free}.first(std::min(free.size(), kMostListed))) {
    choices += fmt::format("{}--seat {} ({})", choices.empty() ? "" : " or ", seat + 1,
                           game.players()[seat].name);
  }
  throw NoSeat(
      fmt::format("{} Join with {}{}", wanted ? "that seat is not free." : "which seat is yours?",
                  choices, free.size() > kMostListed ? ", and so on" : ""),
      false);
}

}  // namespace connect4
