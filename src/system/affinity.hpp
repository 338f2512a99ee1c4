#pragma once

namespace connect4 {

/// Keeps this thread, and all that it starts, to its own part of the cores that it may use now.
/// Does nothing where there are fewer cores than parts, or the system cannot.
void keepToShareOfCores(unsigned part, unsigned parts);

}  // namespace connect4
