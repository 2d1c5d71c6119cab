// PEM, DER and base64, through OpenSSL.
#include <array>
#include <utility>

#include "cli/config/keys/key.hpp"

#include "cli/base/text.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/curve_entry.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"

#ifdef ECBENCH_HAS_OPENSSL
#include <openssl/core_names.h>
#include <openssl/decoder.h>
#include <openssl/pem.h>
#include <openssl/x509.h>
#endif

namespace ecbench {

/// Whether the file, which gave no key, can be nothing else: it is PEM, or no text.
static bool is_meant_as_key(std::string_view text) {
  return text.find("-----BEGIN ") != std::string_view::npos ||
         text.find('\0') != std::string_view::npos;
}

#ifdef ECBENCH_HAS_OPENSSL
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;
using OpenKey = Owned<EVP_PKEY>;

/// The DER of each block. OpenSSL takes no indented lines, which pasting leaves.
std::vector<std::string> pem_blocks(std::string_view contents) {
  std::string text;
  for (const std::string& line : split(contents, '\n')) (text += trimmed(line)) += '\n';
  const Owned<BIO> input(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())), BIO_free_all);
  std::vector<std::string> blocks;
  char *label = nullptr, *header = nullptr;
  unsigned char* data = nullptr;
  for (long size = 0; PEM_read_bio(input.get(), &label, &header, &data, &size) == 1;) {
    blocks.emplace_back(reinterpret_cast<const char*>(data), size);
    OPENSSL_free(label);
    OPENSSL_free(header);
    OPENSSL_clear_free(data, size);
  }
  return blocks;
}

/// Null for anything else, and for an encrypted key, since no passphrase is asked for.
OpenKey key_in(const std::string& der) {
  const auto* const start = reinterpret_cast<const unsigned char*>(der.data());
  const auto size = static_cast<long>(der.size());
  const unsigned char* at = start;
  if (const Owned<X509> certificate(d2i_X509(nullptr, &at, size), X509_free); certificate) {
    return {X509_get_pubkey(certificate.get()), EVP_PKEY_free};
  }
  at = start;
  if (const Owned<X509_REQ> request(d2i_X509_REQ(nullptr, &at, size), X509_REQ_free); request) {
    return {X509_REQ_get_pubkey(request.get()), EVP_PKEY_free};
  }
  EVP_PKEY* key = nullptr;
  const Owned<OSSL_DECODER_CTX> decoder(
      OSSL_DECODER_CTX_new_for_pkey(&key, "DER", nullptr, nullptr, 0, nullptr, nullptr),
      OSSL_DECODER_CTX_free);
  std::size_t left = der.size();
  at = start;
  OSSL_DECODER_from_data(decoder.get(), &at, &left);
  return {key, EVP_PKEY_free};
}

/// 0 where the key has no such parameter.
Integer number_of(const OpenKey& key, const char* name) {
  BIGNUM* number = nullptr;
  if (EVP_PKEY_get_bn_param(key.get(), name, &number) != 1) return 0;
  char* const hex = BN_bn2hex(number);
  Integer value(hex, 16);
  OPENSSL_free(hex);
  BN_free(number);
  return value;
}

std::string text_of(const OpenKey& key, const char* name) {
  std::array<char, 128> text{};
  EVP_PKEY_get_utf8_string_param(key.get(), name, text.data(), text.size(), nullptr);
  return text.data();
}

/// Empty where the key has no such parameter.
std::string bytes_of(const OpenKey& key, const char* name) {
  std::array<unsigned char, 1 + max_field_bits / 4> bytes{};
  std::size_t size = 0;
  if (EVP_PKEY_get_octet_string_param(key.get(), name, bytes.data(), bytes.size(), &size) != 1)
    return {};
  return {bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(size)};
}

std::string why_unreadable(const std::string& text) {
  const std::string begin = "-----BEGIN ", sought = "EC parameters, key or certificate";
  const std::size_t start = text.find(begin);
  if (start == std::string::npos) {
    return "it is no text, and no DER of " + sought +
           "; it is damaged, or of a kind that ecbench does not read";
  }
  const std::size_t end = text.find_first_of("-\n", start + begin.size());
  const std::string label = text.substr(0, end).substr(start + begin.size());
  if (text.find("ENCRYPTED") != std::string::npos) {
    return "its key is encrypted; give the public key, from 'openssl pkey -pubout'";
  }
  const bool is_sought = label.ends_with("KEY") || label.ends_with("CERTIFICATE") ||
                         label.ends_with("REQUEST") || label == "EC PARAMETERS";
  if (!is_sought) return "it holds a " + in_quotes(label) + ", and ecbench reads only " + sought;
  return "OpenSSL cannot read its " + in_quotes(label) +
         ": it is damaged, or of an algorithm that this OpenSSL lacks";
}

std::optional<CurveParameters> curve_of(const OpenKey& key) {
  const std::pair<const char*, const char*> named[] = {
      {"ED25519", "Ed25519"}, {"ED448", "Ed448"}, {"X25519", "Curve25519"}, {"X448", "Curve448"}};
  for (const auto& [type, name] : named) {
    if (EVP_PKEY_is_a(key.get(), type) == 1) return *named_curve(name);
  }
  const std::string field = text_of(key, OSSL_PKEY_PARAM_EC_FIELD_TYPE);
  if (field.empty()) return {};
  CurveParameters curve{
      .name = text_of(key, OSSL_PKEY_PARAM_GROUP_NAME),
      .coefficients = {number_of(key, OSSL_PKEY_PARAM_EC_A), number_of(key, OSSL_PKEY_PARAM_EC_B)},
      .n = number_of(key, OSSL_PKEY_PARAM_EC_ORDER),
      .h = number_of(key, OSSL_PKEY_PARAM_EC_COFACTOR)};
  const Integer modulus = number_of(key, OSSL_PKEY_PARAM_EC_P);
  if (field == SN_X9_62_prime_field) curve.p = modulus;
  for (int i = 0; curve.p == 0 && i < bit_length(modulus); ++i) {
    if (mpz_tstbit(modulus.get_mpz_t(), i) != 0) curve.poly.push_back(i);
  }
  read_generator_text(curve, hex_of_bytes(bytes_of(key, OSSL_PKEY_PARAM_EC_GENERATOR)));
  return curve;
}

}  // namespace

std::optional<Key> read_key_file(const std::string& bytes) {
  const std::string text = decoded_text(bytes);
  std::vector<std::string> objects = pem_blocks(text), ssh_blobs = ssh_key_blobs(text);
  if (objects.empty()) objects.push_back(bytes);
  std::optional<Key> found;
  std::string other_type;
  for (const std::string& der : objects) {
    if (const std::optional<std::string> blob = ssh_public_part(der)) ssh_blobs.push_back(*blob);
    const OpenKey key = key_in(der);
    if (!key) continue;
    other_type = EVP_PKEY_get0_type_name(key.get());
    const std::optional<CurveParameters> curve = curve_of(key);
    // `openssl ecparam -genkey` writes the parameters before their key.
    if (curve && (!found || (found->point.empty() && found->curve.n == curve->n))) {
      found = {*curve, bytes_of(key, OSSL_PKEY_PARAM_PUB_KEY)};
    }
  }
  for (auto blob = ssh_blobs.begin(); !found && blob != ssh_blobs.end(); ++blob) {
    found = read_ssh_key(*blob);
    other_type = in_quotes(ssh_key_type(*blob));
  }
  if (found) return found;
  if (!other_type.empty()) throw InputError("its key is " + other_type + ", which has no curve");
  if (!is_meant_as_key(text)) return std::nullopt;
  throw InputError(why_unreadable(text));
}

std::string decode_base64(std::string_view text) {
  std::string padded = replace_all(replace_all(text, "-", "+"), "_", "/");
  padded.erase(padded.find_last_not_of('=') + 1);
  const std::size_t size = padded.size() * 3 / 4;
  const bool is_padded_inside = padded.find('=') != std::string::npos;
  padded.resize((padded.size() + 3) / 4 * 4, '=');
  std::string bytes(padded.size(), '\0');
  const int decoded = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                                      reinterpret_cast<const unsigned char*>(padded.data()),
                                      static_cast<int>(padded.size()));
  if (std::cmp_less(decoded, size) || is_padded_inside)
    throw InputError(in_quotes(text) + " is not base64");
  return bytes.substr(0, size);
}
#else
constexpr const char* openssl_advice =
    "reading a key needs OpenSSL 3; install libssl-dev and build again";

std::optional<Key> read_key_file(const std::string& bytes) {
  const std::string text = decoded_text(bytes);
  if (!is_meant_as_key(text) && ssh_key_blobs(text).empty()) return std::nullopt;
  throw InputError(openssl_advice);
}

std::string decode_base64(std::string_view /*text*/) { throw InputError(openssl_advice); }
#endif

}  // namespace ecbench
