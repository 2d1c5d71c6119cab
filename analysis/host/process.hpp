// Child processes.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "analysis/host/messages.hpp"

namespace ecbench {

/// The path of the running program.
std::filesystem::path own_executable();

/// A folder for the files of a child. It is removed with all that is in it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::filesystem::path path;
};

/// A process at the other end of `channel()`. It is killed when this is destroyed.
class Child {
 public:
  /// A program, with the channel as its standard input and output. The first argument is looked up
  /// in PATH. Throws InputError.
  explicit Child(std::vector<std::string> arguments);
  /// A copy of this process, which must have one thread, that runs `work` and ends. What it prints
  /// goes to standard error. Throws InputError.
  explicit Child(const std::function<void(int channel)>& work);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  [[nodiscard]] int channel() const { return channel_; }
  [[nodiscard]] pid_t id() const { return id_; }

  /// Keeps it on one processor.
  void pin(int processor) const;

  /// Sends SIGTERM.
  void ask_to_stop() const;

  /// Waits for its end, and tells whether it exited with 0.
  bool succeeds();
  /// Waits for its end, and tells how it came: `signal 11 (SIGSEGV, Segmentation fault)`.
  std::string ending();

 private:
  /// Returns the child's end.
  int open_channel();
  int wait();

  pid_t id_ = 0;
  int channel_ = -1;
};

}  // namespace ecbench
