// OpenSSH's keys: RFC 4253, 6.6; RFC 5656; RFC 8709; and its PROTOCOL.key and PROTOCOL.certkeys.
#include <sstream>

#include "cli/base/text.hpp"
#include "cli/config/keys/key.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

/// Reads RFC 4251's numbers, and its strings, which follow their length.
class SshFields {
 public:
  explicit SshFields(std::string_view bytes) : rest_(bytes) {}

  std::uint32_t number() {
    std::uint32_t value = 0;
    for (const unsigned char byte : take(4)) value = value << 8 | byte;
    return value;
  }
  std::string_view string() { return take(number()); }

 private:
  std::string_view take(std::size_t count) {
    if (count > rest_.size()) throw InputError("its OpenSSH key is cut short");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::string_view rest_;
};

bool is_ssh_type(std::string_view word) {
  return word.starts_with("ssh-") || word.starts_with("ecdsa-sha2-") || word.starts_with("sk-");
}

/// A key's binary form opens with the short length of its type.
bool opens_a_blob(std::string_view base64) { return base64.starts_with("AAAA"); }

std::string rfc4716_blob(std::string_view text) {
  std::string base64;
  for (const std::string& line : split(text, '\n')) {
    if (base64.empty() && !opens_a_blob(trimmed(line))) continue;
    if (trimmed(line).starts_with('-')) break;
    base64 += trimmed(line);
  }
  return decode_base64(base64);
}

}  // namespace

bool is_pasted_key(std::string_view text) {
  return text.starts_with("-----BEGIN ") || (is_ssh_type(text) && text.find(" AAAA") != text.npos);
}

std::vector<std::string> ssh_key_blobs(std::string_view text) {
  if (trimmed(text).starts_with("---- BEGIN SSH2 PUBLIC KEY")) return {rfc4716_blob(text)};
  std::vector<std::string> blobs;
  for (const std::string& line : split(text, '\n')) {
    std::istringstream words(line.substr(0, line.find('#')));
    for (std::string before, word; words >> word; before = word) {
      if (is_ssh_type(before) && opens_a_blob(word)) blobs.push_back(decode_base64(word));
    }
  }
  return blobs;
}

std::optional<std::string> ssh_public_part(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::string_view magic = "openssh-key-v1\0"sv;
  if (!bytes.starts_with(magic)) return {};
  SshFields fields(bytes.substr(magic.size()));
  // The cipher, the key derivation and its options, and the number of keys
  for (int i = 0; i < 3; ++i) fields.string();
  fields.number();
  return std::string(fields.string());
}

std::string ssh_key_type(std::string_view blob) { return std::string(SshFields(blob).string()); }

std::optional<Key> read_ssh_key(std::string_view blob) {
  SshFields fields(blob);
  const std::string_view type = fields.string();
  const auto type_has = [&](std::string_view part) { return type.find(part) != type.npos; };
  if (type_has("-cert-")) fields.string();  // a nonce
  CurvePtr curve;
  if (type_has("ecdsa-sha2-")) curve = named_curve(fields.string());
  if (type_has("ssh-ed25519")) curve = named_curve("Ed25519");
  if (type_has("ssh-ed448")) curve = named_curve("Ed448");
  if (!curve) return {};
  return Key{*curve, std::string(fields.string())};
}

}  // namespace ecbench
