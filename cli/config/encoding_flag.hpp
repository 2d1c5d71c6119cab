#pragma once

#include "cli/base/terminal.hpp"
#include "cli/config/tree.hpp"
#include "core/encodings/encoding.hpp"

namespace ecbench {

/// The value of `--encoding`, with its caution as a warning. Throws InputError.
inline const Encoding& read_encoding(const std::optional<std::string>& typed, const Curve& curve) {
  if (!typed) return encodings().front();
  const Encoding* encoding = flag_node("--encoding", *typed).parse([&](std::string_view name) {
    return &find_encoding(name, curve);
  });
  if (const std::string caution = encoding->caution(curve); !caution.empty()) warn(caution);
  return *encoding;
}

}  // namespace ecbench
