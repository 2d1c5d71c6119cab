#include "analysis/host/process.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
std::filesystem::path own_executable() { return std::filesystem::read_symlink("/proc/self/exe"); }

TemporaryFolder::TemporaryFolder() {
  std::error_code unset;
  std::string name = std::filesystem::temp_directory_path(unset) / "ecbench-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw InputError(fmt::format("cannot create {}: {}", name, std::strerror(errno)));
  }
  path = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

int Child::open_channel() {
  // Unlike a pipe, this can be written to after the other end is gone without raising SIGPIPE.
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    throw InputError(fmt::format("cannot start a process: {}", std::strerror(errno)));
  }
  channel_ = ends[0];
  return ends[1];
}

Child::Child(const std::function<void(int channel)>& work) {
  const int other_end = open_channel();
  std::fflush(stdout);
  id_ = fork();
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close(channel_);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    [&]() noexcept { work(other_end); }();  // it must not unwind into the parent's callers
    std::fflush(stdout);
    _exit(0);
  }
  const int error = errno;
  close(other_end);
  if (id_ < 0) {
    close(channel_);
    throw InputError(fmt::format("cannot start a process: {}", std::strerror(error)));
  }
}

Child::Child(std::vector<std::string> arguments) {
  const int other_end = open_channel();
  std::vector<char*> pointers;
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, other_end, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, other_end, STDOUT_FILENO);
  const int error = posix_spawnp(&id_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(other_end);
  if (error != 0) {
    close(channel_);
    throw InputError(
        fmt::format("cannot run {}: {}", in_quotes(arguments[0]), std::strerror(error)));
  }
}

Child::~Child() {
  if (id_ != 0) {
    kill(id_, SIGKILL);
    wait();
  }
  close(channel_);
}

void Child::pin(int processor) const {
  cpu_set_t allowed;
  CPU_ZERO(&allowed);
  CPU_SET(processor, &allowed);
  sched_setaffinity(id_, sizeof allowed, &allowed);
}

void Child::ask_to_stop() const { kill(id_, SIGTERM); }

int Child::wait() {
  int status = -1;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
  id_ = 0;
  return status;
}

bool Child::succeeds() { return wait() == 0; }

std::string Child::ending() {
  const int status = wait();
  if (!WIFSIGNALED(status)) return fmt::format("exit status {}", WEXITSTATUS(status));
  const int number = WTERMSIG(status);
  const char* name = sigabbrev_np(number);
  return fmt::format("signal {} (SIG{}, {})", number, name != nullptr ? name : "RT",
                     strsignal(number));
}

}  // namespace ecbench
