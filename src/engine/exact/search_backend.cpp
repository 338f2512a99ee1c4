// Compiled once for each instruction set. The linker keeps any one copy of an inline function, so
// no copy with wider instructions may be visible from here: everything is flattened into functions
// whose names are private to this file.

#include "engine/exact/backend.hpp"
#include "engine/exact/search.hpp"
#include "engine/exact/wide_lanes.hpp"

namespace connect4::exact {
namespace {

/// Makes each `Search` of this file a type of its own.
template <class Shape>
struct Private : Shape {};

template <class Shape, class Lanes>
class SearchBackend final : public Backend {
 public:
  SearchBackend(const Shape& shape, const Settings& settings)
      : shape_{shape},
        knowledge_(settings.memoryBytes, settings.threads, settings.book, *settings.weights) {}

  [[CONNECT4_FLATTEN]] Result solve(std::span<const int> moves, Precision precision,
                                    Supervisor& supervisor) override {
    Search<Private<Shape>, Lanes> search(shape_, knowledge_, supervisor);
    const int score = search.solve(positionAfter(shape_.geometry(), moves), precision);
    return {score, search.nodeCount()};
  }

 private:
  Private<Shape> shape_;
  Knowledge<typename Shape::Word> knowledge_;
};

template <class Word, class Lanes, int Connect, int Rows = kAny>
std::unique_ptr<Backend> makeShapedBackend(const Backend::Settings& settings) {
  using Shape = RuntimeShape<Word, Connect, Rows>;
  return std::make_unique<SearchBackend<Shape, Lanes>>(Shape{geometryOf<Word>(settings.rules)},
                                                       settings);
}

template <class Word, class Lanes>
std::unique_ptr<Backend> makeRuntimeBackend(const Backend::Settings& settings) {
  const Rules& rules = settings.rules;
  if (rules.connect() != 4 || std::min(rules.rows(), rules.columns()) < 4) {
    return makeShapedBackend<Word, Lanes, kAny>(settings);
  }
  // With the usual heights known to the compiler, each shift is by a constant.
  if constexpr (sizeof(Word) == 8) {
    if (rules.rows() == 4) {
      return makeShapedBackend<Word, Lanes, 4, 4>(settings);
    }
    if (rules.rows() == 5) {
      return makeShapedBackend<Word, Lanes, 4, 5>(settings);
    }
  }
  if (rules.rows() == 6) {
    return makeShapedBackend<Word, Lanes, 4, 6>(settings);
  }
  if (rules.rows() == 7) {
    return makeShapedBackend<Word, Lanes, 4, 7>(settings);
  }
  return makeShapedBackend<Word, Lanes, 4>(settings);
}

}  // namespace

template <>
[[CONNECT4_FLATTEN]] std::unique_ptr<Backend>
makeBackendFor<InstructionSet::CONNECT4_INSTRUCTION_SET>(const Backend::Settings& settings) {
  if (settings.rules == Rules{}) {
    return std::make_unique<SearchBackend<StandardShape, NativeLanes>>(StandardShape{}, settings);
  }
  if ((settings.rules.rows() + 1) * settings.rules.columns() <= 64) {
    return makeRuntimeBackend<Word64, NativeLanes>(settings);
  }
  return makeRuntimeBackend<Word128, NativeWideLanes>(settings);
}

}  // namespace connect4::exact
