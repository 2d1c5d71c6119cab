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
const Words guest_flags = {"-std=c++20",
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

/// Lines that include the bundled files with this ending, but for those of one processor.
std::string includes(std::string_view ending) {
  std::string lines;
  for (const auto& [path, text] : bundled_sources()) {
    if (path.ends_with(ending) && !path.starts_with("core/asm/")) {
      lines += fmt::format("#include \"{}\"\n", path);
    }
  }
  return lines;
}

std::string version_of(const Processor& processor) {
  const auto [succeeded, output] = run({processor.compiler(), "-dumpfullversion"});
  if (succeeded) return processor.compiler() + ' ' + output.substr(0, output.find('\n'));
  throw Missing(
      fmt::format("no {} on the PATH: install {}", processor.compiler(), processor.packages),
      processor.compiler());
}

std::string digest_with_sources(std::string tools) {
  for (const auto& [path, text] : bundled_sources()) (tools += path) += text;
  return content_name(tools);
}

}  // namespace

Toolchain::Toolchain(const Processor& processor)
    : processor_(processor),
      compiler_(Words{processor.compiler()} + processor.flags + guest_flags),
      version_(version_of(processor)),
      cache_(processor.name + '-' +
             digest_with_sources(fmt::format("{} {}", version_, fmt::join(compiler_, " ")))) {}

/// Throws Broken with the tool's first complaint, or Missing for a header of the compiler's own.
void Toolchain::must_run(const Words& command) const {
  const auto [succeeded, output] = run(command);
  if (succeeded) return;
  const std::size_t error = std::min(output.find("error"), output.find("undefined"));
  const std::size_t start = error == std::string::npos ? 0 : error;
  const std::string complaint = output.substr(start, output.find('\n', start) - start);
  const std::string reason = fmt::format("{} failed: {}", command[0], complaint);
  if (complaint.ends_with("No such file or directory") && complaint.find('/') == complaint.npos) {
    throw Missing(fmt::format("{}; install {}", reason, processor_.packages), compiler_[0]);
  }
  throw Broken(reason);
}

/// Returns the path of the object file.
std::string Toolchain::compile(const fs::path& folder, std::size_t limbs, const std::string& text,
                               const char* extension) const {
  const std::string stem = fmt::format("{}-limbs/{}", limbs, content_name(text));
  const fs::path source = folder / (stem + extension), object = folder / (stem + ".o");
  write_file(object, cache_.get(stem + ".o", [&] {
    write_file(source, text);
    must_run(compiler_ + Words{fmt::format("-DECBENCH_FIELD_LIMBS={}", limbs), "-I", folder, "-c",
                               source, "-o", object});
    return read_file(object);
  }));
  return object;
}

std::string Toolchain::build_image(std::size_t limbs, const Words& sources) const {
  const std::string stem = content_name(fmt::format("{} {}", limbs, fmt::join(sources, "")));
  return cache_.get(stem + ".bin", [&] {
    // In a folder of its own, nothing can change under the tools.
    const TemporaryFolder temporary;
    const fs::path& folder = temporary.path;
    for (const auto& [path, text] : bundled_sources()) write_file(folder / path, text);
    Words objects = {compile(folder, limbs, includes(".cpp"), ".cpp")};
    for (const auto& [path, text] : bundled_sources()) {
      if (!path.starts_with("core/asm/" + processor_.folder + '/') || !path.ends_with(".S"))
        continue;
      objects.push_back(compile(folder, limbs, std::string(text), ".S"));
    }
    for (const std::string& source : sources)
      objects.push_back(compile(folder, limbs, includes(".hpp") + source, ".cpp"));
    const fs::path linked = folder / "image.elf", flash = folder / "image.bin";
    must_run(compiler_ + objects +
             Words{"-nostdlib", "-Wl,--gc-sections", "-T", folder / "core/guest/image.ld", "-lgcc",
                   "-o", linked});
    must_run({processor_.tool_prefix + "objcopy", "-O", "binary", linked, flash});
    cache_.store(stem + ".elf", read_file(linked));  // for a reader
    return read_file(flash);
  });
}

}  // namespace ecbench
