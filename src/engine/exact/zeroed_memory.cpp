#include "engine/exact/zeroed_memory.hpp"

#include <sys/mman.h>

#include <memory>
#include <new>

namespace connect4::exact {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;

}  // namespace

ZeroedMemory::ZeroedMemory(std::size_t bytes)
    : size_(bytes),
      mapping_(mmap(nullptr, bytes + kHugePage, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)),
      data_(mapping_) {
  if (mapping_ == MAP_FAILED) {
    throw std::bad_alloc();
  }
  std::size_t space = bytes + kHugePage;
  std::align(kHugePage, bytes, data_, space);
#ifdef MADV_HUGEPAGE
  madvise(data_, bytes, MADV_HUGEPAGE);
#endif
}

ZeroedMemory::~ZeroedMemory() { munmap(mapping_, size_ + kHugePage); }

}  // namespace connect4::exact
