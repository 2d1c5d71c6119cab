// Compiles and links guests with arm-none-eabi-g++. All that it makes is kept in
// $XDG_CACHE_HOME/ecbench, under a digest of what it was made from.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ecbench {

inline constexpr std::string_view cross_packages =
    "gcc-arm-none-eabi, libstdc++-arm-none-eabi-dev and libnewlib-dev";

/// Its name and version. Throws Unsupported when it is not installed.
const std::string& cross_compiler();

/// The flash of a guest: what the linker keeps of these sources, the kernel for a field of `limbs`
/// limbs, and core/guest. The sources see every header of those. Throws Broken or Missing.
std::string build_image(std::size_t limbs, const std::vector<std::string>& sources);

struct BundledSource {
  std::string_view path, text;
};

/// core/kernel, core/guest and core/asm/cortex_m4, as this program was built from them.
const std::vector<BundledSource>& bundled_sources();

}  // namespace ecbench
