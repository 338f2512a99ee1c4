#include "cli/view/scores.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "connect4/core/text.hpp"

namespace connect4::cli {

std::string scoresText(std::string_view position, const Engine::Scores& scores) {
  std::string text{position};
  for (const std::optional<Bounds>& score : scores) {
    const char* const other = score ? "?" : "x";
    text.append(" ").append(score && score->isExact() ? std::to_string(score->low) : other);
  }
  return text + '\n';
}

std::string scoresJson(long long line, std::string_view position, const Engine::Scores& scores,
                       bool isEveryColumn) {
  const auto valueOf = [&](int Bounds::* bound) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const std::optional<Bounds>& score : scores) {
      score ? list.push_back((*score).*bound) : list.push_back(nullptr);
    }
    return isEveryColumn ? list : list.front();
  };
  nlohmann::ordered_json json{{"line", line}, {"position", position}};
  if (isExact(scores)) {
    json[isEveryColumn ? "scores" : "score"] = valueOf(&Bounds::low);
  } else {
    json["low"] = valueOf(&Bounds::low);
    json["high"] = valueOf(&Bounds::high);
  }
  return json.dump() + '\n';
}

std::string refusalJson(long long line, std::string_view text, std::string_view cause) {
  constexpr std::size_t kLongestEcho = 200;
  const nlohmann::ordered_json json{
      {"line", line}, {"position", excerpt(trimmed(text), kLongestEcho)}, {"error", cause}};
  return json.dump() + '\n';
}

std::string boundsText(const Engine::Scores& scores, bool isEveryColumn) {
  std::string text = isEveryColumn ? "scores" : "score";
  for (const std::optional<Bounds>& score : scores) {
    if (!score || score->isExact()) {
      text += score ? fmt::format(" {}", score->low) : " x";
    } else {
      text += isEveryColumn ? fmt::format(" {}..{}", score->low, score->high)
                            : fmt::format(" from {} to {}", score->low, score->high);
    }
  }
  return text;
}

}  // namespace connect4::cli
