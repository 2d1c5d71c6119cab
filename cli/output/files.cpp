#include "cli/output/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <random>

#include "cli/output/terminal.hpp"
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

/// Writes, syncs and closes. Returns 0, or the first error's number.
int write_all(const std::string& path, std::string_view contents) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0) return errno;
  int error = 0;
  while (error == 0 && !contents.empty()) {
    const ssize_t written = write(file, contents.data(), contents.size());
    if (written >= 0) contents.remove_prefix(static_cast<std::size_t>(written));
    if (written < 0 && errno != EINTR) error = errno;
  }
  if (error == 0 && fsync(file) != 0 && errno != EINVAL) error = errno;  // pipes cannot sync
  if (close(file) != 0 && error == 0) error = errno;
  return error;
}

}  // namespace

void check_writable(const std::string& path) {
  const fs::path target = destination(path);
  const fs::path folder = folder_of(target);
  std::error_code error;
  if (fs::is_directory(target, error)) fail(path, "it is a folder");
  if (!fs::is_directory(folder, error)) {
    fail(path, fmt::format("the folder '{}' does not exist", folder.string()));
  }
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) fail(path, std::strerror(errno));
  if (fs::is_other(path, error)) return;
  const std::string scratch = scratch_beside(target);
  if (const int cause = write_all(scratch, {})) fail(path, std::strerror(cause));
  unlink(scratch.c_str());
}

void write_atomically(const std::string& path, std::string_view contents) {
  std::error_code ignored;
  if (fs::is_other(path, ignored)) {  // a device or a pipe, which must not be replaced
    if (const int error = write_all(path, contents)) fail(path, std::strerror(error));
    return;
  }
  const fs::path target = destination(path);
  const std::string scratch = scratch_beside(target);
  int error = write_all(scratch, contents);
  if (struct stat old{}; stat(target.c_str(), &old) == 0) chmod(scratch.c_str(), old.st_mode);
  if (error == 0 && rename(scratch.c_str(), target.c_str()) != 0) error = errno;
  if (error != 0) {
    unlink(scratch.c_str());
    fail(path, std::strerror(error));
  }
}

void print(std::string_view text) {
  erase_progress();
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw InputError(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
}

}  // namespace ecbench
