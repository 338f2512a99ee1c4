#include "engine/estimate/node_table.hpp"

#include <algorithm>
#include <thread>

namespace connect4::estimate {

void NodeTable::Bucket::lock() {
  // It is held for nanoseconds, unless its holder has lost the processor.
  for (int tries = 0; isLocked.exchange(true, std::memory_order_acquire); ++tries) {
    if (tries > 100) {
      std::this_thread::yield();
    }
  }
}

NodeTable::Handle::Handle(Bucket& bucket, std::size_t slot)
    : bucket_(bucket), slot_(bucket.slots[slot]), node_(bucket.nodes[slot]) {
  ++slot_.holders;
}

NodeTable::Handle::~Handle() {
  --slot_.holders;
  slot_.visits = node_.visits;
  bucket_.unlock();
}

NodeTable::NodeTable(std::size_t bytes)
    : memory_(kLeastBytes, std::max(bytes, kLeastBytes)),
      buckets_(reinterpret_cast<Bucket*>(memory_.bytes().data()),
               memory_.bytes().size() / sizeof(Bucket)) {}

std::optional<NodeTable::Handle> NodeTable::findOrAdd(Key key, const Node* node) {
  Bucket& bucket = buckets_[key.index % buckets_.size()];
  bucket.lock();
  auto* slot = std::ranges::find_if(
      bucket.slots, [&](const Slot& each) { return each.check == key.check && each.search != 0; });
  if (slot == bucket.slots.end() && node != nullptr) {
    auto* const weakest = std::ranges::min_element(bucket.slots, {}, [&](const Slot& each) {
      const int age = std::min<int>(static_cast<std::uint16_t>(search_ - each.search), 15);
      return std::tuple{each.holders, each.visits >> (2 * age), each.visits};
    });
    if (weakest->holders == 0) {
      slot = weakest;
      slot->check = key.check;
      bucket.nodes[slot - bucket.slots.begin()] = *node;
    }
  }
  if (slot == bucket.slots.end()) {
    bucket.unlock();
    return std::nullopt;
  }
  slot->search = search_;
  return std::optional<Handle>{std::in_place, bucket, slot - bucket.slots.begin()};
}

}  // namespace connect4::estimate
