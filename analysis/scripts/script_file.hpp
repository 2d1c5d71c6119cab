// What the kinds of script share.
#pragma once

#include <exception>
#include <filesystem>

#include "analysis/scripts/conversation.hpp"
#include "core/recode/script/script.hpp"

namespace ecbench {

struct ScriptSource {
  std::string name;
  std::filesystem::path path;  ///< absolute
  std::vector<std::string> parameters;
};

class ScriptFile : public UserScript {
 public:
  explicit ScriptFile(ScriptSource source) : UserScript(source.name), source_(std::move(source)) {}

  /// One for a script that cannot tell. It fails when it is next asked.
  [[nodiscard]] int scalars() const final;

 protected:
  /// A prime, for a script that reads the order as it starts, while no curve is known yet.
  static Integer stand_in_order() { return (Integer(1) << 127) - 1; }

  [[nodiscard]] virtual int find_scalars() const = 0;
  [[nodiscard]] virtual std::vector<std::string> converse(std::span<const std::string> questions,
                                                          const Integer& order) const = 0;

  ScriptSource source_;

 private:
  [[nodiscard]] std::vector<std::string> ask(std::span<const std::string> questions,
                                             const Integer& order) const final;

  mutable std::once_flag once_;
  mutable int scalars_ = 1;
  /// Of one that cannot start or has hung, so that no other cell waits for it again.
  mutable std::exception_ptr lasting_failure_;
  mutable std::mutex failure_lock_;
};

std::shared_ptr<UserScript> python_script(ScriptSource source);
std::shared_ptr<UserScript> program_script(ScriptSource source);
std::shared_ptr<UserScript> library_script(ScriptSource source);

}  // namespace ecbench
