#pragma once

#include <cstddef>
#include <span>

namespace connect4 {

/// A block of zeros that costs nothing until it is touched, on huge pages where the system has
/// them.
class ZeroedMemory {
 public:
  /// Halves `mostBytes` until the system has room. Throws `std::bad_alloc` if `leastBytes` fails.
  ZeroedMemory(std::size_t leastBytes, std::size_t mostBytes);
  ZeroedMemory(const ZeroedMemory&) = delete;
  ZeroedMemory& operator=(const ZeroedMemory&) = delete;
  ~ZeroedMemory();

  std::span<std::byte> bytes() const { return {static_cast<std::byte*>(data_), size_}; }

 private:
  std::size_t size_;
  void* mapping_;
  void* data_;
};

}  // namespace connect4
