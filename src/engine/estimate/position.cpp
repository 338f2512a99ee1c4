#include "engine/estimate/position.hpp"

#include <algorithm>

namespace connect4::estimate {
namespace {

std::uint64_t scrambled(std::uint64_t bits) {
  for (const std::uint64_t odd : {0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93, 0xC2B2AE3D27D4EB4F}) {
    bits *= odd;
    bits ^= bits >> 31;
  }
  return bits;
}

}  // namespace

Position::Position(const Game& game)
    : rules_(game.rules()),
      stride_(rules_.rows() + kTopMargin),
      cells_(indexOf(rules_.columns() + kMargin, 0), kWall),
      heights_(rules_.columns()),
      emptyCount_(rules_.cells()),
      openColumnCount_(rules_.columns()) {
  for (int column = 0; column < rules_.columns(); ++column) {
    std::fill_n(&cells_[indexOf(column, 0)], rules_.rows(), kEmpty);
  }
  for (const int column : game.moves()) {
    drop(column);
  }
  for (int column = 0; column < rules_.columns(); ++column) {
    addThreatsIn(column);
  }
}

void Position::play(int column) {
  const std::size_t first = firstThreats_.back();
  firstThreats_.push_back(threats_.size());
  for (std::size_t index = first; index < firstThreats_.back(); ++index) {
    if (const Threat threat = threats_[index]; threat.column != column) {
      threats_.push_back(threat);
    }
  }
  path_.push_back(column);
  drop(column);
  addThreatsBeside(column);
  addThreatsIn(column);
}

void Position::undo() {
  const int column = path_.back();
  path_.pop_back();
  threats_.resize(firstThreats_.back());
  firstThreats_.pop_back();
  openColumnCount_ += canDrop(column) ? 0 : 1;
  const int index = indexOf(column, --heights_[column]);
  toggleKey(index);
  cells_[index] = kEmpty;
  ++emptyCount_;
  mover_ = lastMover();
}

std::optional<int> Position::winningColumn(int seat) const {
  for (const Threat threat : std::span{threats_}.subspan(firstThreats_.back())) {
    if (threat.seat == seat) {
      return threat.column;
    }
  }
  return std::nullopt;
}

bool Position::winsAt(int column, int row, int seat) const {
  return std::ranges::any_of(
      steps(), [&](int step) { return completesLine(indexOf(column, row), step, seat); });
}

std::array<int, 7> Position::runsAround(int column, int row) const {
  const int index = indexOf(column, row);
  std::array runs{-1, stride_ - 1, stride_, stride_ + 1, 1 - stride_, -stride_, -stride_ - 1};
  for (int& step : runs) {
    const int seat = cells_[index + step];
    step = seat < kEmpty ? runFrom(index, step, seat) : 0;
  }
  return runs;
}

int Position::runFrom(int index, int step, int seat) const {
  int length = 0;
  while (cells_[index += step] == seat) {
    ++length;
  }
  return length;
}

bool Position::completesLine(int index, int step, int seat) const {
  return runFrom(index, step, seat) + 1 + runFrom(index, -step, seat) >= rules_.connect();
}

void Position::drop(int column) {
  const int index = indexOf(column, heights_[column]++);
  cells_[index] = static_cast<std::uint8_t>(mover_);
  toggleKey(index);
  openColumnCount_ -= canDrop(column) ? 0 : 1;
  --emptyCount_;
  mover_ = nextMover();
}

void Position::toggleKey(int index) {
  const std::uint64_t disc = std::uint64_t{256} * index + cells_[index];
  key_.index ^= scrambled(disc);
  key_.check ^= scrambled(~disc);
}

/// Adds whoever would win on the lowest empty cell.
void Position::addThreatsIn(int column) {
  const int index = indexOf(column, heights_[column]);
  if (cells_[index] != kEmpty) {
    return;
  }
  for (const int step : steps()) {
    for (const int seat : {cells_[index - step], cells_[index + step]}) {
      if (seat < kEmpty && completesLine(index, step, seat)) {
        threats_.push_back({column, seat});
      }
    }
  }
}

/// Adds the threats that the top disc makes in other columns, which lie at the ends of its runs.
void Position::addThreatsBeside(int column) {
  const int index = indexOf(column, heights_[column] - 1);
  const int seat = cells_[index];
  for (const int step : {stride_ - 1, stride_, stride_ + 1}) {
    const int left = runFrom(index, -step, seat);
    const int right = runFrom(index, step, seat);
    for (const int distance : {-left - 1, right + 1}) {
      const int end = index + distance * step;
      if (cells_[end] == kEmpty && cells_[end - 1] != kEmpty && completesLine(end, step, seat)) {
        threats_.push_back({column + distance, seat});
      }
    }
  }
}

}  // namespace connect4::estimate
