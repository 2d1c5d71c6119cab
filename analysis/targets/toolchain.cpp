#include "analysis/targets/toolchain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <array>
#include <optional>

#include "analysis/host/file_cache.hpp"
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

/// Throws Broken with the tool's first complaint, or Missing for a header of the compiler's own.
void must_run(const Words& command) {
  const auto [succeeded, output] = run(command);
  if (succeeded) return;
  const std::size_t error = std::min(output.find("error"), output.find("undefined"));
  const std::size_t start = error == std::string::npos ? 0 : error;
  const std::string complaint = output.substr(start, output.find('\n', start) - start);
  const std::string reason = fmt::format("{} failed: {}", command[0], complaint);
  if (complaint.ends_with("No such file or directory") && complaint.find('/') == complaint.npos) {
    throw Missing(fmt::format("{}; install {}", reason, cross_packages), compiler[0]);
  }
  throw Broken(reason);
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

/// That of this build and compiler.
const FileCache& cache() {
  static const FileCache kept = [] {
    std::string all = fmt::format("{} {}", cross_compiler(), fmt::join(compiler, " "));
    for (const auto& [path, text] : bundled_sources()) (all += path) += text;
    return FileCache("cortex-m4-" + content_name(all));
  }();
  return kept;
}

/// Compiles and links in a folder of its own, so that nothing can change under the tools.
class Workshop {
 public:
  explicit Workshop(std::size_t limbs) : limbs_(limbs) {
    for (const auto& [path, text] : bundled_sources()) write_file(folder_.path / path, text);
  }

  /// The linked program also goes to the cache as `stem`.elf, for a reader.
  std::string image(const std::vector<std::string>& sources, const std::string& stem) {
    Words objects = {object_of(includes(".cpp"), ".cpp")};
    for (const auto& [path, text] : bundled_sources()) {
      if (path.ends_with(".S")) objects.push_back(object_of(std::string(text), ".S"));
    }
    for (const std::string& source : sources) {
      objects.push_back(object_of(includes(".hpp", "core/asm/") + source, ".cpp"));
    }
    const fs::path linked = folder_.path / "image.elf", flash = folder_.path / "image.bin";
    must_run(compiler + objects +
             Words{"-nostdlib", "-Wl,--gc-sections", "-T", folder_.path / "core/guest/image.ld",
                   "-lgcc", "-o", linked});
    must_run({"arm-none-eabi-objcopy", "-O", "binary", linked, flash});
    cache().store(stem + ".elf", read_file(linked));
    return read_file(flash);
  }

 private:
  std::string object_of(const std::string& text, const char* extension) {
    const std::string stem = fmt::format("{}-limbs/{}", limbs_, content_name(text));
    const fs::path source = folder_.path / (stem + extension),
                   object = folder_.path / (stem + ".o");
    write_file(object, cache().get(stem + ".o", [&] {
      write_file(source, text);
      must_run(compiler + Words{fmt::format("-DECBENCH_FIELD_LIMBS={}", limbs_), "-I", folder_.path,
                                "-c", source, "-o", object});
      return read_file(object);
    }));
    return object;
  }

  TemporaryFolder folder_;
  std::size_t limbs_;
};

}  // namespace

const std::string& cross_compiler() {
  static const Outcome asked = run({compiler[0], "-dumpfullversion"});
  if (!asked.succeeded) {
    throw Missing(fmt::format("no {} on the PATH: install {}", compiler[0], cross_packages),
                  compiler[0]);
  }
  static const std::string version =
      compiler[0] + ' ' + asked.output.substr(0, asked.output.find('\n'));
  return version;
}

std::string build_image(std::size_t limbs, const std::vector<std::string>& sources) {
  const std::string stem = content_name(fmt::format("{} {}", limbs, fmt::join(sources, "")));
  return cache().get(stem + ".bin", [&] { return Workshop(limbs).image(sources, stem); });
}

}  // namespace ecbench
