#include <fmt/format.h>

#include "cli/mul/lines.hpp"
#include "cli/mul/terms.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/protocols/rfc7748.hpp"

namespace ecbench {
namespace {

Request on_x_alone(Request request) {
  if (!exchanges_x_only(request)) {
    throw InputError(
        "rfc7748 takes every u, on the twist too, which only montgomery-ladder in xz coordinates "
        "can");
  }
  request.shape = Shape::x_only;
  return request;
}

class XFunctions final : public Lines {
 public:
  explicit XFunctions(const Request& request)
      : ladder_(on_x_alone(request)), writer_(request.curve, Encoding::rfc7748) {}

  bool take(std::string_view line, std::string& text) override {
    split_values(line, values_);
    if (values_.empty()) return false;
    if (values_.size() > 2) {
      throw InputError(fmt::format("{} has {} values; with rfc7748 write a scalar and a u",
                                   in_quotes(line), values_.size()));
    }
    const Scalar k = read(values_[0], "scalar");
    const bool on_generator = values_.size() == 1 || lower_case(values_[1]) == "g";
    pose_x_function(batch_, waiting_, ladder_.curve(), k,
                    on_generator ? to_scalar(ladder_.curve().gx) : read(values_[1], "u"));
    if (++waiting_ == batch_.capacity()) finish(text, true);
    return true;
  }

  void finish(std::string& text, bool /*complete*/) override {
    batch_.run(waiting_);
    for (std::size_t i = 0; i < waiting_; ++i) {
      writer_.append(text, batch_[i]);
      text += '\n';
    }
    waiting_ = 0;
  }

 private:
  [[nodiscard]] Scalar read(std::string_view hex, const std::string& what) const {
    std::vector<std::uint8_t> bytes(ladder_.curve().field_bytes());
    read_hex_bytes(bytes, hex, what);
    return read_little_endian(bytes);
  }

  Multiplier ladder_;
  SumBatch batch_{ladder_};
  std::size_t waiting_ = 0;
  PointWriter writer_;
  std::vector<std::string_view> values_;
};

}  // namespace

std::unique_ptr<Lines> x_functions(const Request& request) {
  return std::make_unique<XFunctions>(request);
}

}  // namespace ecbench
