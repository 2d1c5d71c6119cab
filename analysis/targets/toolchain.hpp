#pragma once

#include "analysis/host/file_cache.hpp"
#include "analysis/targets/processor.hpp"

namespace ecbench {

/// Compiles and links the guests of one processor. All that it makes is kept in
/// $XDG_CACHE_HOME/ecbench, under a digest of what it was made from.
class Toolchain {
 public:
  /// `processor` outlives it. Throws Missing when its compiler is not installed.
  explicit Toolchain(const Processor& processor);

  /// With the compiler's name.
  [[nodiscard]] const std::string& version() const { return version_; }

  /// The flash of a guest: what the linker keeps of these sources, the kernel for a field of
  /// `limbs` limbs, core/guest and the processor's folder. The sources see every header of the
  /// first two. Throws Broken or Missing.
  [[nodiscard]] std::string build_image(std::size_t limbs,
                                        const std::vector<std::string>& sources) const;

 private:
  using Words = std::vector<std::string>;

  void must_run(const Words& command) const;
  [[nodiscard]] std::string compile(const std::filesystem::path& folder, std::size_t limbs,
                                    const std::string& text, const char* extension) const;

  const Processor& processor_;
  Words compiler_;
  std::string version_;
  FileCache cache_;  ///< of this build and compiler
};

struct BundledSource {
  std::string_view path, text;
};
/// core/kernel, core/guest and the targets' folders of core/asm, as this program was built from
/// them.
const std::vector<BundledSource>& bundled_sources();

}  // namespace ecbench
