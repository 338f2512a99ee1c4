#include "system/affinity.hpp"

#include <sched.h>

namespace connect4 {

void keepToShareOfCores([[maybe_unused]] unsigned part, [[maybe_unused]] unsigned parts) {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0 ||
      static_cast<unsigned>(CPU_COUNT(&cores)) < parts) {
    return;
  }
  unsigned rank = 0;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &cores) && rank++ % parts != part) {
      CPU_CLR(core, &cores);
    }
  }
  sched_setaffinity(0, sizeof cores, &cores);
#endif
}

}  // namespace connect4
