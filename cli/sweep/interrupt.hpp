// Ctrl-C and SIGTERM as a request to stop, so that finished rows can be saved first.
#pragma once

namespace ecbench {

/// From now on, SIGINT, SIGTERM and SIGHUP only set `interrupted`. Another, a second or more after
/// the first, ends the process at once.
void catch_interrupts();

bool interrupted();

}  // namespace ecbench
