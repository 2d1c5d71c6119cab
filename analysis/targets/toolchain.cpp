#include "analysis/targets/toolchain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <optional>

#include "analysis/host/process.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// Enums keep the host's size, so that constants have one layout.
const Words compiler = {"arm-none-eabi-g++",
                        "-mcpu=cortex-m4",
                        "-mthumb",
                        "-std=c++20",
                        "-Os",
                        "-DNDEBUG",
                        "-ffreestanding",
                        "-fno-exceptions",
                        "-fno-rtti",
                        "-fno-short-enums",
                        "-ffunction-sections",
                        "-fdata-sections",
                        "-fno-section-anchors",
                        "-fconserve-stack",
                        "-Wno-psabi",
                        "-DECBENCH_LIMB_BITS=32"};

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Outcome {
  bool succeeded;
  std::string output;
};

Outcome run(const Words& command) {
  Child child(Words{"/bin/sh", "-c", R"(LC_ALL=C exec "$@" 2>&1)", "sh"} + command);
  std::string output;
  std::array<char, 4096> part{};
  for (ssize_t got = 0; (got = read(child.channel(), part.data(), part.size())) != 0;) {
    if (got < 0 && errno != EINTR) break;
    if (got > 0) output.append(part.data(), got);
  }
  return {child.succeeds(), output};
}

/// Throws Unsupported with the tool's first complaint.
void must_run(const Words& command) {
  const auto [succeeded, output] = run(command);
  if (succeeded) return;
  const std::size_t error = std::min(output.find("error"), output.find("undefined"));
  const std::size_t start = error == std::string::npos ? 0 : error;
  const std::string reason = fmt::format("{} failed: {}", command[0],
                                         output.substr(start, output.find('\n', start) - start));
  if (output.find("No such file or directory") == std::string::npos) throw Unsupported(reason);
  throw Unsupported(fmt::format("{}; install {}", reason, cross_packages), compiler[0]);
}

std::string digest(std::string_view text) {
  return fmt::format("{:016x}", std::hash<std::string_view>()(text));
}

void write_file(const fs::path& path, std::string_view text) {
  fs::create_directories(path.parent_path());
  if (!(std::ofstream(path) << text << std::flush)) {
    throw fs::filesystem_error("write", path, {errno, std::generic_category()});
  }
}

/// `path`, which `make` writes under another name if it is not there: runs may share the cache.
template <class Make>
fs::path cached(const fs::path& path, const Make& make) {
  if (fs::exists(path)) return path;
  const fs::path unfinished = fmt::format("{}.{}", path.string(), getpid());
  make(unfinished);
  std::error_code lost_the_race;
  fs::rename(unfinished, path, lost_the_race);
  fs::remove_all(unfinished);
  return path;
}

fs::path cache_home() {
  const char *const named = std::getenv("XDG_CACHE_HOME"), *const home = std::getenv("HOME");
  if (named != nullptr && *named == '/') return named;
  if (home != nullptr && *home == '/') return fs::path(home) / ".cache";
  throw Unsupported("cortex-m4 needs a folder for what it compiles: set XDG_CACHE_HOME");
}

/// The folder of this build and compiler, with the bundled sources in it.
const fs::path& workshop() {
  static const fs::path folder = [] {
    std::string all = fmt::format("{} {}", cross_compiler(), fmt::join(compiler, " "));
    for (const auto& [path, text] : bundled_sources()) (all += path) += text;
    return cached(cache_home() / "ecbench" / ("cortex-m4-" + digest(all)), [](const fs::path& to) {
      for (const auto& [path, text] : bundled_sources()) write_file(to / path, text);
    });
  }();
  return folder;
}

/// Lines that include the bundled files with this ending, but for those of `except`.
std::string includes(std::string_view ending, std::string_view except = "none") {
  std::string lines;
  for (const auto& [path, text] : bundled_sources()) {
    if (path.ends_with(ending) && !path.starts_with(except)) {
      lines += fmt::format("#include \"{}\"\n", path);
    }
  }
  return lines;
}

/// The source stays beside its object, for a reader.
std::string object_of(const std::string& text, const char* extension, std::size_t limbs) {
  const std::string stem = workshop() / fmt::format("{}-limbs/{}", limbs, digest(text));
  return cached(stem + ".o", [&](const fs::path& to) {
    const fs::path source = cached(stem + extension, [&](auto& file) { write_file(file, text); });
    must_run(compiler + Words{fmt::format("-DECBENCH_FIELD_LIMBS={}", limbs), "-I", workshop(),
                              "-c", source, "-o", to});
  });
}

fs::path link(std::size_t limbs, const std::vector<std::string>& sources) {
  Words objects = {object_of(includes(".cpp"), ".cpp", limbs)};
  for (const auto& [path, text] : bundled_sources()) {
    if (path.ends_with(".S")) objects.push_back(object_of(std::string(text), ".S", limbs));
  }
  for (const std::string& source : sources) {
    objects.push_back(object_of(includes(".hpp", "core/asm/") + source, ".cpp", limbs));
  }
  const std::string stem = workshop() / digest(fmt::format("{} {}", limbs, fmt::join(sources, "")));
  const fs::path linked = cached(stem + ".elf", [&](const fs::path& to) {
    must_run(compiler + objects +
             Words{"-nostdlib", "-Wl,--gc-sections", "-T", workshop() / "core/guest/image.ld",
                   "-lgcc", "-o", to});
  });
  return cached(stem + ".bin", [&](const fs::path& to) {
    must_run({"arm-none-eabi-objcopy", "-O", "binary", linked, to});
  });
}

}  // namespace

const std::string& cross_compiler() {
  static const Outcome asked = run({compiler[0], "-dumpfullversion"});
  if (!asked.succeeded) {
    throw Unsupported(fmt::format("no {} on the PATH: install {}", compiler[0], cross_packages),
                      compiler[0]);
  }
  static const std::string version =
      compiler[0] + ' ' + asked.output.substr(0, asked.output.find('\n'));
  return version;
}

fs::path build_image(std::size_t limbs, const std::vector<std::string>& sources) {
  try {
    return link(limbs, sources);
  } catch (const fs::filesystem_error& error) {
    throw Unsupported(fmt::format("cannot write {}: {}; XDG_CACHE_HOME names another place",
                                  error.path1().string(), error.code().message()));
  }
}

}  // namespace ecbench
