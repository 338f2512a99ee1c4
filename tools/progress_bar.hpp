#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <string>

namespace connect4::tools {

/// Draws how much of a long job is done, on standard error.
class ProgressBar {
 public:
  ProgressBar(std::string label, std::size_t total) : label_(std::move(label)), total_(total) {
    advance(0);
  }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { std::fputc('\n', stderr); }

  void advance(std::size_t steps) {
    done_ += steps;
    const std::size_t percent = total_ == 0 ? 100 : 100 * done_ / total_;
    if (percent != shownPercent_) {
      shownPercent_ = percent;
      fmt::print(stderr, "\r{} [{:25}] {:3}% of {}", label_, std::string(percent / 4, '#'), percent,
                 total_);
    }
  }

 private:
  std::string label_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::size_t shownPercent_ = std::string::npos;
};

}  // namespace connect4::tools
