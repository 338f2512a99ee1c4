#include "arena/arena.hpp"

#include "system/affinity.hpp"

namespace connect4::arena {
namespace {

/// An entrant as one job has it. It waits for its moves, and returns none once it is stopped.
class Contestant {
 public:
  Contestant(const Entrant& entrant, const Settings& settings, Poller& poller, std::stop_token stop)
      : engine_(settings.engine),
        thinkTime_(settings.time.perMove),
        poller_(poller),
        stop_(std::move(stop)) {
    if (const Level* const level = std::get_if<Level>(&entrant)) {
      level_ = *level;
    } else {
      bot_ = std::make_unique<bots::Bot>(std::get<std::string>(entrant), settings.time);
    }
  }

  void startGame() {
    if (bot_) {
      bot_->startGame();
      while (!stop_.stop_requested() && !bot_->isReady(poller_)) {
        poller_.wait();
      }
    }
  }

  std::optional<int> chooseMove(const Game& game, std::mt19937_64& random) {
    std::optional<int> column;
    if (!bot_) {
      column = engine_
                   .chooseMove(game, level_, random,
                               limitsInPlay(game.rules(), level_, thinkTime_, stop_))
                   .column;
    }
    while (bot_ && !stop_.stop_requested() && !(column = bot_->chooseMove(game, poller_))) {
      poller_.wait();
    }
    return stop_.stop_requested() ? std::nullopt : column;
  }

 private:
  Engine engine_;
  Level level_{};
  Seconds thinkTime_;
  std::unique_ptr<bots::Bot> bot_;
  Poller& poller_;
  std::stop_token stop_;
};

void playOut(PlayedGame& played, std::array<Contestant, 2>& contestants,
             std::mt19937_64 random) try {
  for (Contestant& contestant : contestants) {
    contestant.startGame();
  }
  while (!played.game.isOver()) {
    const int entrant = played.entrantIn(played.game.seatToMove());
    const Clock::time_point start = Clock::now();
    const std::optional<int> column = contestants.at(entrant).chooseMove(played.game, random);
    if (!column) {
      return;
    }
    played.time.at(entrant) += Clock::now() - start;
    played.game.playMove(*column);
  }
} catch (const bots::BotFailure& failure) {
  played.forfeit = failure;
}

}  // namespace

Arena::Arena(const Settings& settings, const Poller& poller)
    : settings_(settings),
      poller_(poller),
      openings_(settings.rules, (settings.games + 1) / 2, settings.random) {
  settings_.jobs = std::min<unsigned>(settings.jobs, settings.games);
  if (settings_.engine.threads == 0) {
    settings_.engine.threads = std::max(1U, usableCores() / settings_.jobs);
  }
  for (unsigned job = 0; job < settings_.jobs; ++job) {
    jobs_.emplace_back(poller, [this, job](const std::stop_token& stop) { work(job, stop); });
  }
}

bool Arena::isDone() {
  jobs_.remove_if([](Background<void>& job) { return job.isDone() && (job.take(), true); });
  return jobs_.empty();
}

std::vector<PlayedGame> Arena::takeGames(bool isLastCall) {
  const std::scoped_lock lock{mutex_};
  std::vector<PlayedGame> games;
  for (; !ended_.empty() && (isLastCall || ended_.begin()->first == taken_); ++taken_) {
    games.push_back(std::move(ended_.extract(ended_.begin()).mapped()));
  }
  return games;
}

void Arena::work(unsigned job, const std::stop_token& stop) {
  keepToShareOfCores(job, settings_.jobs);
  Poller poller;
  const std::stop_callback wakeOnStop{stop, [&] { poller.wake(); }};
  std::array<Contestant, 2> contestants{{{settings_.entrants[0], settings_, poller, stop},
                                         {settings_.entrants[1], settings_, poller, stop}}};
  Engine judge{{.threads = settings_.engine.threads}};
  while (const std::optional<Pairing> pairing = nextPairing()) {
    PlayedGame played{pairing->number, pairing->opening, pairing->opening.moveCount()};
    playOut(played, contestants, std::mt19937_64{pairing->seed});
    if (settings_.rules == Rules{}) {
      played.mistakes = findMistakes(judge, played.game, played.openingLength, stop);
    }
    if (stop.stop_requested()) {
      return;
    }
    const std::scoped_lock lock{mutex_};
    ended_.emplace(pairing->number, std::move(played));
    poller_.wake();
  }
}

/// Drawn in order, so that a seed gives the same games for any number of jobs.
std::optional<Arena::Pairing> Arena::nextPairing() {
  const std::scoped_lock lock{mutex_};
  if (started_ == settings_.games) {
    return std::nullopt;
  }
  if (started_ % 2 == 0) {
    opening_ = openings_.next();
  }
  return Pairing{started_++, opening_, settings_.random()};
}

}  // namespace connect4::arena
