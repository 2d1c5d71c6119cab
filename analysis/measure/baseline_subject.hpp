// A library or a plug-in as a subject.
#pragma once

#include "analysis/measure/subject.hpp"

namespace ecbench {

/// What a baseline says of the call that is timed. Either text may be empty.
struct BaselineNotes {
  std::string call;
  std::string extra_work;
  bool constant_time = false;
};

/// Both throw Unsupported.
BaselineNotes baseline_notes(const Cell& cell);
std::unique_ptr<Subject> make_baseline_subject(const Cell& cell, const Inputs& inputs);

}  // namespace ecbench
