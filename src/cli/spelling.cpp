#include "cli/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace connect4::cli {
namespace {

constexpr std::size_t kLongestTypo = 12;

/// The fewest letters to add, drop, change or swap with a neighbour.
int editDistance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<int>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (int i = 1; i <= std::ssize(a); ++i) {
    cost[i][0] = i;
    for (int j = 1; j <= std::ssize(b); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::optional<std::string_view> nearestWord(std::string_view typed,
                                            std::span<const std::string_view> words) {
  typed = typed.substr(0, kLongestTypo);
  const auto distance = [&](std::string_view word) {
    return word.starts_with(typed) ? 0 : editDistance(typed, word);
  };
  const auto nearest = std::ranges::min_element(words, {}, distance);
  const bool isClose = nearest != words.end() && distance(*nearest) <= (typed.size() < 5 ? 1 : 2);
  return isClose ? std::optional{*nearest} : std::nullopt;
}

}  // namespace connect4::cli
