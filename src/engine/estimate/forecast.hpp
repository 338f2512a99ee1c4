#pragma once

#include <cstdint>
#include <vector>

namespace connect4::estimate {

/// How a position is expected to end: one seat's share of the points. The others split the rest.
struct Forecast {
  int seat;
  float share;

  static Forecast draw(int players) { return {0, 1 / static_cast<float>(players)}; }

  float shareOfOthers(int players) const { return (1 - share) / static_cast<float>(players - 1); }
  float shareOf(int asked, int players) const {
    return asked == seat ? share : shareOfOthers(players);
  }
};

/// The points of every forecast so far, at a cost that does not grow with the number of seats.
class Tally {
 public:
  struct Total {
    double points;
    double games;
  };

  explicit Tally(int players) : extra_(players) {}

  void add(Forecast forecast, double games) {
    const float others = forecast.shareOfOthers(static_cast<int>(extra_.size()));
    everyones_.points += games * others;
    everyones_.games += games;
    extra_[forecast.seat] += games * (forecast.share - others);
  }
  Total totalOf(int seat) const { return {everyones_.points + extra_[seat], everyones_.games}; }

 private:
  Total everyones_{};
  std::vector<double> extra_;
};

}  // namespace connect4::estimate
