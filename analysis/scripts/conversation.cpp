#include "analysis/scripts/conversation.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstring>

#include "core/base/names.hpp"

namespace ecbench {
namespace {

constexpr std::size_t most_remarked = 16 << 10;

/// Appends what is there to read. False at the end of the stream.
bool read_more(int descriptor, std::string& text) {
  std::array<char, 1 << 14> bytes;
  const ssize_t got = read(descriptor, bytes.data(), bytes.size());
  if (got > 0) text.append(bytes.data(), got);
  return got > 0 || (got < 0 && errno == EINTR);
}

/// Whether it has ended, which leaves it to be waited for.
bool has_ended(pid_t process) {
  siginfo_t state{};
  return waitid(P_PID, process, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

}  // namespace

Conversation::Pipe::Pipe() {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    throw Broken(fmt::format("cannot make a pipe: {}", std::strerror(errno)));
  from = ends[0];
  to = ends[1];
}

Conversation::Pipe::~Pipe() {
  close(from);
  close(to);
}

Conversation::Conversation(std::string name, const Integer& order, const Work& work)
    : name_(std::move(name)) {
  child_.emplace([&](int channel) {
    setpgid(0, 0);  // so that Ctrl-C reaches ecbench alone, which ends the script itself
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPIPE})
      std::signal(number, SIG_DFL);
    order != 0 ? setenv("ECBENCH_ORDER", order.get_str().c_str(), 1) : unsetenv("ECBENCH_ORDER");
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(remarks_.to, STDOUT_FILENO);
    dup2(remarks_.to, STDERR_FILENO);
    work(dup(channel), dup(answers_.to));
  });
  group_ = child_->id();
  for (Pipe* pipe : {&answers_, &remarks_}) close(std::exchange(pipe->to, -1));
}

Conversation::~Conversation() {
  if (child_->id() != 0) kill(-group_, SIGKILL);
}

void Conversation::send(std::span<const std::string> questions) const {
  const std::string text = as_lines(questions);
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t sent = ::send(child_->channel(), rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return;  // it has ended, and its answers will tell why
    if (sent > 0) rest.remove_prefix(sent);
  }
}

std::vector<std::string> Conversation::answers_to(std::span<const std::string> questions) {
  std::vector<std::string> lines;
  for (const std::string& question : questions) lines.push_back(next_line(question));
  return lines;
}

bool Conversation::listen(int milliseconds) {
  std::array<pollfd, 2> wanted{{{answers_.from, POLLIN, 0}, {remarks_.from, POLLIN, 0}}};
  if (poll(wanted.data(), wanted.size(), milliseconds) <= 0) return answers_.from >= 0;
  if (wanted[1].revents != 0 && !read_more(remarks_.from, remarked_))
    close(std::exchange(remarks_.from, -1));
  if (remarked_.size() > 2 * most_remarked) remarked_.erase(0, remarked_.size() - most_remarked);
  if (wanted[0].revents != 0 && !read_more(answers_.from, heard_))
    close(std::exchange(answers_.from, -1));
  return answers_.from >= 0;
}

std::string Conversation::next_line(const std::string& question) {
  constexpr int pause_ms = 100;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(patience_seconds);
  std::size_t end = heard_.find('\n');
  for (; end == std::string::npos; end = heard_.find('\n')) {
    if (heard_.size() > longest_answer) {
      throw CheckFailed(about(question, "its answer runs on past the limit of 1 MiB"));
    }
    if (std::chrono::steady_clock::now() > deadline) {
      throw NoAnswer(
          about(question, fmt::format("it gave no answer within {} s", patience_seconds)));
    }
    if (answers_.from >= 0 && listen(pause_ms)) continue;
    if (!has_ended(group_)) {
      listen(1);
    } else if (heard_.empty()) {
      throw CheckFailed(about(question, cause_of_end()));
    } else {
      heard_ += '\n';
    }
  }
  std::string line = heard_.substr(0, end);
  heard_.erase(0, end + 1);
  return line;
}

std::string Conversation::about(const std::string& question, const std::string& cause) const {
  if (question.empty()) return fmt::format("{}: {}", name_, cause);
  std::string scalars = question;
  if (const std::size_t space = scalars.find(' '); space != std::string::npos)
    scalars.replace(space, 1, ", l = ");
  return fmt::format("{} for k = {}: {}", name_, scalars, cause);
}

std::string Conversation::cause_of_end() {
  constexpr std::size_t longest_message = 300;
  constexpr int reads_in_a_pipe = 8;
  kill(-group_, SIGKILL);
  for (int i = 0; i < reads_in_a_pipe; ++i) listen(0);
  const std::string ending = "it ended with " + child_->ending();
  const std::string_view remarks = trimmed(remarked_);
  if (remarks.empty()) return ending + ", and no answer";
  std::string last(remarks.substr(remarks.find_last_of('\n') + 1, longest_message));
  std::ranges::replace_if(last, [](unsigned char c) { return c < ' '; }, ' ');
  return fmt::format("{} ({})", last, ending);
}

void Conversation::show_remarks() {
  static std::atomic<std::size_t> shown = 0;
  listen(0);
  if (shown.fetch_add(remarked_.size()) < most_remarked)
    std::fwrite(remarked_.data(), 1, remarked_.size(), stderr);
  remarked_.clear();
}

void become(std::vector<std::string> arguments) {
  std::vector<char*> pointers;
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  execvp(pointers[0], pointers.data());
  fmt::print(stderr, "cannot run {}: {}\n", arguments[0], std::strerror(errno));
  _exit(127);
}

std::string as_lines(std::span<const std::string> texts) {
  std::string lines;
  for (const std::string& text : texts) lines += text + '\n';
  return lines;
}

}  // namespace ecbench
