#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <ranges>
#include <unordered_map>
#include <vector>

#include "engine/exact/book.hpp"
#include "records.hpp"

namespace connect4::tools {

/// Every position solved for the book so far, kept in a file so that the work can be resumed.
class Journal {
 public:
  struct Solution {
    exact::Book::Entry entry;
    /// What the entry saves.
    std::uint64_t nodeCount;
  };

  explicit Journal(const std::filesystem::path& path)
      : file_(path, std::ios::binary | std::ios::app) {
    for (const Solution& solution : resumeRecords<Solution>(path)) {
      remember(solution);
    }
  }

  bool contains(exact::Word64 key) const { return solutions_.contains(key); }
  std::uint64_t nodeCountOf(exact::Word64 key) const { return solutions_.at(key).nodeCount; }

  void add(std::span<const Solution> solutions) {
    writeAll(file_, solutions);
    for (const Solution& solution : solutions) {
      remember(solution);
    }
  }

  /// The sorted entries that save the most, `maxCount` at most.
  std::vector<exact::Book::Entry> bestEntries(std::size_t maxCount) const {
    std::vector<std::pair<std::uint64_t, exact::Book::Entry>> ranked;
    ranked.reserve(solutions_.size());
    for (const auto& [key, solution] : solutions_) {
      ranked.emplace_back(solution.nodeCount, solution.entry);
    }
    std::ranges::sort(ranked, std::greater{});
    std::vector<exact::Book::Entry> entries(std::min(maxCount, ranked.size()));
    for (std::size_t index = 0; index < entries.size(); ++index) {
      entries[index] = ranked[index].second;
    }
    std::ranges::sort(entries);
    return entries;
  }

 private:
  void remember(const Solution& solution) {
    solutions_[exact::Book::keyOf(solution.entry)] = solution;
  }

  std::ofstream file_;
  std::unordered_map<exact::Word64, Solution> solutions_;
};

}  // namespace connect4::tools
