#include "analysis/scripts/scripts.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "analysis/scripts/script_file.hpp"
#include "core/base/names.hpp"

namespace ecbench {

int ScriptFile::scalars() const {
  std::call_once(once_, [&] {
    try {
      scalars_ = find_scalars();
    } catch (const std::runtime_error&) {
      lasting_failure_ = std::current_exception();
    }
  });
  return scalars_;
}

std::vector<std::string> ScriptFile::ask(std::span<const std::string> questions,
                                         const Integer& order) const {
  if (const std::scoped_lock guard(failure_lock_); lasting_failure_)
    std::rethrow_exception(lasting_failure_);
  try {
    return converse(questions, order);
  } catch (const NoAnswer&) {
    const std::scoped_lock guard(failure_lock_);
    lasting_failure_ = std::current_exception();
    throw;
  }
}

std::shared_ptr<UserScript> open_script(const std::string& name, const std::filesystem::path& path,
                                        std::vector<std::string> parameters) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) {
    throw InputError(fmt::format("cannot read the script {}: {}", in_quotes(name),
                                 error ? error.message() : "it is not a file"));
  }
  ScriptSource source{name, std::filesystem::absolute(path), std::move(parameters)};
  const std::string ending = lower_case(path.extension().string());
  if (ending == ".py") return python_script(std::move(source));
  if (ending == ".so") return library_script(std::move(source));
  if (access(path.c_str(), X_OK) == 0) return program_script(std::move(source));
  throw InputError(fmt::format(
      "the script {} is no .py file and no .so, and is not executable; compile it, or use chmod +x",
      in_quotes(name)));
}

}  // namespace ecbench
