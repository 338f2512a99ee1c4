#include "cli/report.hpp"

#include "cli/consult.hpp"
#include "connect4/engine/deadline.hpp"

namespace connect4::cli {

Report reportOn(const Match& match, Engine& engine, const Limits& limits, std::atomic<int>& done) {
  std::vector<ReviewedMove> moves =
      engine.review(match.game(), limits, [&](int count) { done = count; });
  const auto madeUp = std::ssize(moves) - (match.game().moveCount() - match.madeUpMoves());
  moves.erase(moves.begin(), moves.begin() + std::max<std::ptrdiff_t>(madeUp, 0));
  Report report{{match.game(), std::move(moves)}};
  if (const std::optional<int> index = report.review.turningPoint()) {
    // The review has used nearly all of its time, and the engine has seen most of this.
    const Limits brief = Deadline{limits}.limitsOfPart(0.02);
    report.turningPoint =
        coach::criticise(engine, report.review.before(*index), match.game().moves()[*index],
                         report.review.move(*index), brief);
  }
  return report;
}

Report reportOn(Session& session) {
  std::atomic<int> done = 0;
  return consult(session, "Reviewing", [&](Engine& engine, const Limits& limits) {
    return reportOn(session.match, engine, limits, done);
  });
}

}  // namespace connect4::cli
