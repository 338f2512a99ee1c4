#pragma once

#include <filesystem>
#include <memory>

// The folder in which the games that were played at a terminal are kept, a file each.
namespace connect4::cli {

/// The right to write one kept game, which no other window has while this lives.
class KeptGame {
 public:
  static constexpr std::size_t kMostKept = 20;

  /// Makes the folder if need be, and forgets the oldest games. Throws `std::system_error`.
  static std::shared_ptr<KeptGame> makeNew();
  /// The one that was played last, of those that no window has open. Null if there is none.
  static std::shared_ptr<KeptGame> claimLatest();

  /// Tries to claim it.
  explicit KeptGame(std::filesystem::path path);
  KeptGame(const KeptGame&) = delete;
  KeptGame& operator=(const KeptGame&) = delete;
  ~KeptGame();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  int lock_;
  bool isTakenByAnother_;
};

}  // namespace connect4::cli
