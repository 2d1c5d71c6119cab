#include <fmt/format.h>

#include <map>

#include "analysis/baselines/session.hpp"
#include "analysis/host/process.hpp"
#include "cli/mul/lines.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

/// The workloads that can compute a sum, the most specific first.
std::vector<std::string> workloads_for(Shape shape) {
  if (shape.x_alone) return {"x-only-ecdh"};
  std::vector<std::string> names;
  if (shape.fixed > 0) names.emplace_back(shape.terms == 1 ? "fixed-base" : "fixed-double-scalar");
  if (shape.terms <= 2) names.emplace_back(shape.terms == 1 ? "variable-base" : "double-scalar");
  names.emplace_back("multi-scalar");
  return names;
}

/// Calls the baseline in this process.
class Caller final : public Lines {
 public:
  Caller(Request request, const Spelling& spelling, bool as_one_sum, BaselinePtr baseline)
      : request_(std::move(request)),
        baseline_(std::move(baseline)),
        reader_(request_.curve, spelling),
        writer_(request_.curve, *spelling.encoding),
        sum_(*request_.curve),
        as_one_sum_(as_one_sum),
        on_x_alone_(spelling.encoding->x_function) {}

  bool take(std::string_view line, std::string& text) override {
    if (on_x_alone_) return take_x_function(line, text);
    if (!reader_.read(line, sum_)) return false;
    if (!as_one_sum_) take_sum(text);
    return true;
  }

  void finish(std::string& text, bool complete) override {
    if (as_one_sum_ && complete) take_sum(text);
    flush(text);
  }

 private:
  struct Opened {
    std::unique_ptr<Session> session;
    bool takes_lists = false;
  };

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(baseline_->name + " " + cause);
  }

  Opened& open(Shape shape, std::string& text) {
    if (shape != shape_) flush(text);
    if (shape_.terms > 2 && shape != shape_) opened_.erase(shape_);
    Opened& opened = opened_[shape_ = shape];
    std::string reason;
    for (const std::string& workload : workloads_for(shape)) {
      if (opened.session) break;
      try {
        opened = {std::make_unique<Session>(
                      *baseline_,
                      BaselineTask{request_.curve, workload, shape.terms, {}, request_.batch}),
                  workload == "multi-scalar"};
        if (workload.starts_with("fixed") && !opened.session->set_up()) fail("failed in set-up");
      } catch (const Unsupported& error) {
        if (reason.empty()) reason = error.what();
      }
    }
    if (!opened.session) fail("cannot compute this on " + request_.curve->name + ": " + reason);
    return opened;
  }

  bool take_x_function(std::string_view line, std::string& text) {
    const auto operands = read_x_operands(line, request_.curve);
    if (!operands) return false;
    BaselineInput input{Bytes(request_.curve->field_bytes()), Bytes(request_.curve->field_bytes())};
    write_little_endian(input.k, operands->first.limbs);
    write_little_endian(input.p, operands->second.limbs);
    hand_over(*open(Shape::x_only, text).session, std::move(input), text);
    return true;
  }

  void take_sum(std::string& text) {
    const Opened& opened = open(shape_of(sum_, {}), text);
    Session& session = *opened.session;
    BaselineInput input{session.encode(sum_.k), session.encode(std::as_const(sum_.p))};
    if (!opened.takes_lists) {
      sum_.k.push_back(Scalar{});
      sum_.p.resize(2);
      const PointsIn points = std::as_const(sum_.p);
      input = {session.encode(sum_.k.slice(0, 1)), session.encode(points.slice(0, 1)),
               session.encode(sum_.k.slice(1, 1)), session.encode(points.slice(1, 1))};
    }
    sum_.clear();
    hand_over(session, std::move(input), text);
  }

  void hand_over(Session& session, BaselineInput input, std::string& text) {
    Session::LoadedPtr loaded = session.load(std::move(input));
    if (!loaded) fail("declines this input");
    waiting_.push_back(std::move(loaded));
    if (waiting_.size() >= session.unit()) flush(text);
  }

  void flush(std::string& text) {
    const auto inputs = std::exchange(waiting_, {});
    if (inputs.empty()) return;
    Session& session = *opened_.at(shape_).session;
    std::vector<const void*> arguments;
    for (const auto& loaded : inputs) arguments.push_back(Session::argument(*loaded));
    const std::size_t size = on_x_alone_ ? request_.curve->field_bytes() : session.point_bytes();
    Bytes answers(size * inputs.size(), 0xff);
    const Session::Outcome outcome = session.unit() > 1
                                         ? session.run_batch(arguments, answers.data())
                                         : session.run(arguments[0], answers.data());
    if (outcome == Session::Outcome::declined) fail("declines this input");
    if (outcome == Session::Outcome::failed) fail("reported an error");
    for (std::size_t at = 0; at < answers.size(); at += size) {
      const auto answer = std::span(answers).subspan(at, size);
      const std::optional<Point> product =
          on_x_alone_ ? Point{to_field_integer(to_integer(read_little_endian(answer)))}
                      : session.decode(answer);
      if (!product) fail("answered with bytes that encode no point");
      writer_.append(text, *product);
      text += '\n';
    }
  }

  Request request_;
  BaselinePtr baseline_;
  SumReader reader_;
  PointWriter writer_;
  Sum sum_;
  bool as_one_sum_, on_x_alone_;
  std::map<Shape, Opened> opened_;
  Shape shape_;  ///< of the inputs that wait
  std::vector<Session::LoadedPtr> waiting_;
};

/// The first byte of a message. A reply then has the answers, a zero byte and any error.
enum Tag : char { a_line = 'l', all_lines = 'e', cut_short = 'c', taken = 't', blank = 'b' };

void serve(int channel, Lines& lines) {
  while (const std::optional<std::string> asked = receive_message(channel)) {
    std::string text, error;
    bool has_terms = true;
    try {
      if (asked->front() == a_line) {
        has_terms = lines.take(std::string_view(*asked).substr(1), text);
      } else {
        lines.finish(text, asked->front() == all_lines);
      }
    } catch (const std::runtime_error& thrown) {
      error = thrown.what();
    }
    send_message(channel, static_cast<char>(has_terms ? taken : blank) + text + '\0' + error);
  }
}

class Isolated final : public Lines {
 public:
  Isolated(std::string name, Lines& lines)
      : name_(std::move(name)), child_([&](int channel) { serve(channel, lines); }) {}

  bool take(std::string_view line, std::string& text) override {
    return ask(static_cast<char>(a_line) + std::string(line), text);
  }
  void finish(std::string& text, bool complete) override {
    if (alive_) ask(std::string(1, complete ? all_lines : cut_short), text);
  }

 private:
  bool ask(const std::string& message, std::string& text) {
    send_message(child_.channel(), message);
    const std::optional<std::string> reply = receive_message(child_.channel());
    alive_ = reply.has_value();
    if (!alive_) throw InputError(name_ + " crashed: " + child_.ending());
    const std::size_t end = reply->find('\0');
    text.append(*reply, 1, end - 1);
    if (end + 1 < reply->size()) throw InputError(reply->substr(end + 1));
    return reply->front() == taken;
  }

  std::string name_;
  Child child_;
  bool alive_ = true;
};

}  // namespace

std::unique_ptr<Lines> baseline_sums(const Request& request, const Spelling& spelling,
                                     bool as_one_sum, const BaselinePtr& baseline) {
  Caller caller(request, spelling, as_one_sum, baseline);  // the child works on its own copy
  return std::make_unique<Isolated>(baseline->name, caller);
}

}  // namespace ecbench
