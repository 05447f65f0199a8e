#pragma once

// What belongs to the whole process: its standard streams and its signals.

#include <string>

#include "support/message.hpp"

namespace wordgraph::detail::cli {

// Call first. A closed standard stream gets a stand-in that fails just as it would, so that no file
// takes its number. Interrupts and fatal errors clean up, and broken pipes and size limits show up as
// failed writes.
void set_up_process();

// A line on standard error.
void tell(const Message& message);

// The file that an interrupt removes; empty for none.
void remove_on_interrupt(const std::string& path);

// While it lives, an interrupt waits.
class InterruptsHeld {
 public:
  InterruptsHeld();
  InterruptsHeld(const InterruptsHeld&) = delete;
  InterruptsHeld& operator=(const InterruptsHeld&) = delete;
  ~InterruptsHeld();
};

}  // namespace wordgraph::detail::cli
