#include <sched.h>

#include <thread>

#include "connect4/engine/engine.hpp"

namespace connect4 {

unsigned usableCores() {
#ifdef __linux__
  // The standard library counts cores that `taskset` or a container has ruled out.
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return CPU_COUNT(&allowed);
  }
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace connect4
