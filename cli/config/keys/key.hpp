// Keys, for their curves and their public points. All throw InputError.
#pragma once

#include <optional>
#include <string>

#include "cli/config/tree.hpp"
#include "core/curve/curve.hpp"

namespace ecbench {

struct Key {
  /// A curve that only its name identifies, such as Ed25519, is the built-in one. The name of any
  /// other is OpenSSL's, or empty.
  CurveParameters curve;
  /// The bytes of the public point, as the standards of its curve's form write it. Parameters alone
  /// have none.
  std::string point;
};

/// The first key with a curve in a file of PEM, DER or OpenSSH's. Nothing for a file of other text.
std::optional<Key> read_key_file(const std::string& bytes);

/// Whether text that stands in place of a file's name is itself a key of those kinds.
bool is_pasted_key(std::string_view text);

/// Whether it is a JSON Web Key, or a set of them.
bool is_jwk(const Node& root);
/// The key whose `kid` is `wanted`; or if that is empty, the only one that has a curve.
Key read_jwk(const Node& root, const std::string& wanted = {});

/// The keys of a file of OpenSSH's public keys, known hosts or authorized keys, or of RFC 4716, in
/// its binary form.
std::vector<std::string> ssh_key_blobs(std::string_view text);
/// The same for what a PEM block holds, if that is a private key of OpenSSH's.
std::optional<std::string> ssh_public_part(std::string_view bytes);
/// `ssh-ed25519`, `ssh-rsa` and so on.
std::string ssh_key_type(std::string_view blob);
/// Nothing for a type that has no curve.
std::optional<Key> read_ssh_key(std::string_view blob);

std::string hex_of_bytes(std::string_view bytes);

/// In either alphabet, with or without padding.
std::string decode_base64(std::string_view text);

}  // namespace ecbench
