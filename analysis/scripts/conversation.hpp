// A script in a process of its own, and the lines that it answers with.
#pragma once

#include <optional>
#include <span>

#include "analysis/host/process.hpp"
#include "core/base/errors.hpp"
#include "core/base/integer.hpp"

namespace ecbench {

/// A script that has gone silent.
struct NoAnswer : CheckFailed {
  using CheckFailed::CheckFailed;
};

class Conversation {
 public:
  static constexpr int patience_seconds = 10;  ///< for each answer
  static constexpr std::size_t longest_answer = 1 << 20;

  /// What the new process does. It has the order in its environment, and nothing to read on its
  /// standard input. What it prints are its remarks. It can read what is `send` from `questions`,
  /// and writes its lines to `answers`; both stay open through an `exec`.
  using Work = std::function<void(int questions, int answers)>;

  /// `name` is for messages.
  Conversation(std::string name, const Integer& order, const Work& work);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  /// Ends the process, and any that it has started.
  ~Conversation();

  /// No more than fits in a socket's buffer.
  void send(std::span<const std::string> questions) const;

  /// A line for each. Throws CheckFailed, which names the first question without an answer.
  std::vector<std::string> answers_to(std::span<const std::string> questions);

  /// Passes on to standard error what the script has printed, for whoever is debugging it.
  void show_remarks();

 private:
  struct Pipe {
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();
    int from = -1, to = -1;
  };

  std::string next_line(const std::string& question);
  /// Waits so long for more answers or remarks. False once the answers have ended.
  bool listen(int milliseconds);
  [[nodiscard]] std::string about(const std::string& question, const std::string& cause) const;
  [[nodiscard]] std::string cause_of_end();

  std::string name_;
  Pipe answers_, remarks_;
  std::optional<Child> child_;
  pid_t group_ = 0;
  std::string heard_, remarked_;
};

/// Replaces the process with a program, which is looked up in PATH. Where that fails, it says why
/// and exits.
[[noreturn]] void become(std::vector<std::string> arguments);

/// Each with its line break.
std::string as_lines(std::span<const std::string> texts);

}  // namespace ecbench
