#include "cli/base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <functional>
#include <random>

#include "cli/base/terminal.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& path, std::string_view cause) {
  throw InputError(fmt::format("cannot write '{}': {}", path, cause));
}

/// Where the contents belong once links are followed, even to a file that does not exist yet.
fs::path destination(const std::string& path) {
  constexpr int most_links = 40;
  fs::path target = path;
  std::error_code error;
  for (int i = 0; i < most_links && fs::is_symlink(target, error); ++i) {
    target = target.parent_path() / fs::read_symlink(target, error);
  }
  return target;
}

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

/// Unique among the machines that share a folder, and short whatever the file's own name.
std::string scratch_beside(const fs::path& file) {
  static const unsigned token = std::random_device()();
  return folder_of(file) / fmt::format(".ecbench-{:x}-{}.tmp", token, getpid());
}

/// Each of these returns 0, or the error's number.
int write_all(int file, std::string_view contents) {
  while (!contents.empty()) {
    const ssize_t written = write(file, contents.data(), contents.size());
    if (written >= 0) contents.remove_prefix(static_cast<std::size_t>(written));
    if (written < 0 && errno != EINTR) return errno;
  }
  return 0;
}

int copy_all(int file, int source) {
  constexpr std::size_t step = 1 << 30;
  off_t offset = 0;
  for (ssize_t copied = 1; copied != 0;) {
    copied = sendfile(file, source, &offset, step);
    if (copied < 0 && errno != EINTR) return errno;
  }
  return 0;
}

int open_scratch(const std::string& path, const std::string& scratch) {
  const int file = open(scratch.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0) fail(path, std::strerror(errno));
  return file;
}

/// Has `fill` write a new file, which then takes the place of the old one.
void replace(const std::string& path, const std::function<int(int file)>& fill) {
  const fs::path target = destination(path);
  const std::string scratch = scratch_beside(target);
  const int file = open_scratch(path, scratch);
  int error = fill(file);
  if (error == 0 && fsync(file) != 0 && errno != EINVAL) error = errno;
  if (close(file) != 0 && error == 0) error = errno;
  if (struct stat old{}; stat(target.c_str(), &old) == 0) chmod(scratch.c_str(), old.st_mode);
  if (error == 0 && rename(scratch.c_str(), target.c_str()) != 0) error = errno;
  if (error != 0) {
    unlink(scratch.c_str());
    fail(path, std::strerror(error));
  }
}

}  // namespace

bool exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || path == "/dev/stdout" || path == "/dev/stderr" ||
         path.starts_with("/dev/fd/") || path.starts_with("/proc/self/fd/");
}

bool is_standard_output(const std::string& path) {
  struct stat named{}, ours{};
  return stat(path.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &ours) == 0 &&
         named.st_dev == ours.st_dev && named.st_ino == ours.st_ino;
}

void check_writable(const std::string& path) {
  if (is_stream(path)) {
    if (access(path.c_str(), W_OK) != 0) fail(path, std::strerror(errno));
    return;
  }
  const fs::path target = destination(path);
  const fs::path folder = folder_of(target);
  std::error_code error;
  if (fs::is_directory(target, error)) fail(path, "it is a folder");
  if (!fs::is_directory(folder, error)) {
    fail(path, fmt::format("the folder '{}' does not exist", folder.string()));
  }
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) fail(path, std::strerror(errno));
  const GrowingFile trial(path);
}

void write_atomically(const std::string& path, std::string_view contents) {
  if (is_stream(path)) return GrowingFile(path).append(contents);
  replace(path, [&](int file) { return write_all(file, contents); });
}

GrowingFile::GrowingFile(std::string path) : path_(std::move(path)) {
  if (is_stream(path_)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail(path_, std::strerror(errno));
  } else {
    const std::string scratch = scratch_beside(destination(path_));
    descriptor_ = open_scratch(path_, scratch);
    unlink(scratch.c_str());
  }
}

GrowingFile::~GrowingFile() { close(descriptor_); }

void GrowingFile::append(std::string_view piece) {
  if (const int error = write_all(descriptor_, piece)) fail(path_, std::strerror(error));
}

void GrowingFile::finish() {
  if (!is_stream(path_)) replace(path_, [&](int file) { return copy_all(file, descriptor_); });
}

void print(std::string_view text) {
  erase_progress();
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw InputError(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
}

}  // namespace ecbench
