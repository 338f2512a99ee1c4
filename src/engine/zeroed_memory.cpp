#include "engine/zeroed_memory.hpp"

#include <sys/mman.h>

#include <memory>
#include <new>

namespace connect4 {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
/// Left for the rest of the program, and for the stacks of its threads.
constexpr std::size_t kSpareBytes = std::size_t{32} << 20;

void* map(std::size_t bytes) {
  int flags = MAP_PRIVATE | MAP_ANON;
#ifdef MAP_NORESERVE
  flags |= MAP_NORESERVE;
#endif
  return mmap(nullptr, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
}

bool hasRoomFor(std::size_t bytes) {
  void* const trial = map(bytes);
  return trial != MAP_FAILED && munmap(trial, bytes) == 0;
}

}  // namespace

ZeroedMemory::ZeroedMemory(std::size_t leastBytes, std::size_t mostBytes) : size_(mostBytes) {
  while (size_ > leastBytes && !hasRoomFor(size_ + kSpareBytes)) {
    size_ /= 2;
  }
  std::size_t space = size_ + kHugePage;
  data_ = mapping_ = map(space);
  if (mapping_ == MAP_FAILED) {
    throw std::bad_alloc();
  }
  std::align(kHugePage, size_, data_, space);
#ifdef MADV_HUGEPAGE
  madvise(data_, size_, MADV_HUGEPAGE);
#endif
}

ZeroedMemory::~ZeroedMemory() { munmap(mapping_, size_ + kHugePage); }

}  // namespace connect4
