#include "cli/mul/lines.hpp"

#include "cli/mul/calculator.hpp"

namespace ecbench {
namespace {

class Sums : public Lines {
 public:
  Sums(const Request& request, const Spelling& spelling)
      : calculator_(request, *spelling.encoding),
        reader_(request.curve, spelling),
        sum_(*request.curve) {}

 protected:
  Calculator calculator_;
  SumReader reader_;
  Sum sum_;
};

class SeparateSums final : public Sums {
 public:
  using Sums::Sums;

  void expect(std::string_view line, std::size_t count) override {
    sum_.clear();
    if (reader_.read(line, sum_)) calculator_.expect(sum_, count);
  }

  bool take(std::string_view line, std::string& text) override {
    sum_.clear();
    if (!reader_.read(line, sum_)) return false;
    calculator_.add(sum_, text);
    return true;
  }

  void finish(std::string& text, bool /*complete*/) override { calculator_.flush(text); }
};

class OneSum final : public Sums {
 public:
  using Sums::Sums;

  bool take(std::string_view line, std::string& /*text*/) override {
    return reader_.read(line, sum_);
  }

  void finish(std::string& text, bool complete) override {
    if (!complete) return;
    calculator_.add(sum_, text);
    calculator_.flush(text);
  }
};

}  // namespace

std::unique_ptr<Lines> separate_sums(const Request& request, const Spelling& spelling) {
  return std::make_unique<SeparateSums>(request, spelling);
}

std::unique_ptr<Lines> one_sum(const Request& request, const Spelling& spelling) {
  Request alone = request;
  alone.batch = 1;
  return std::make_unique<OneSum>(alone, spelling);
}

}  // namespace ecbench
