#include "core/recode/script/x_moves.hpp"

#include <fmt/format.h>

#include <optional>
#include <set>

#include "core/base/errors.hpp"
#include "core/kernel/methods/moves.hpp"
#include "core/recode/script/register_file.hpp"

namespace ecbench {
namespace {

MoveList x_list(ScalarIn k, int bits, const std::vector<XMove>& moves, std::size_t registers) {
  MoveList list{.registers = registers};
  for (std::size_t i = 0; i < DifferentialChain::scalar_limbs(bits); ++i)
    list.limbs.push_back(k.limb(i));
  append_moves(list.limbs, moves);
  return list;
}

/// Moves over numbered values, each known by the size of its multiple, since -R has the x of R.
class XChain {
 public:
  explicit XChain(const std::string& script) : script_(script) {}

  /// Returns the value that it ends in. With `sparing`, one that is already there is not made
  /// again.
  std::uint16_t append(const ScriptList& chain, bool sparing) {
    if (!chain.is_chain) {
      if (chain.digits.empty()) return XMove::infinity;
      throw Impossible(
          fmt::format("xz coordinates have no general addition, so they need a differential chain, "
                      "and {} gives digits",
                      script_));
    }
    sparing_ = sparing;
    const std::vector<Multiple> values = chain.values();
    for (const ScriptList::Link& link : chain.links) {
      const Integer &p = values[link.operand][0], &q = values[link.other][0];
      if (link.sign != 0) add(p, link.sign * q);
      if (link.factor >= 2) add(p, p);
      if (link.factor >= 3) add(2 * p, p);
      if (link.factor == 5) add(3 * p, 2 * p);
    }
    return numbers_.at(abs(values.back()[0]));
  }

  /// A value whose multiple is this one or its negative, modulo the order.
  [[nodiscard]] std::optional<std::uint16_t> find(const Integer& multiple,
                                                  const Integer& order) const {
    const Integer wanted = modulo(multiple, order), negated = order - wanted;
    for (const auto& [size, number] : numbers_) {
      const Integer residue = size % order;
      if (residue == wanted || residue == negated) return number;
    }
    return std::nullopt;
  }

  /// Gives the values their registers.
  MoveList finish(XMove last, ScalarIn k, int bits) {
    moves_.push_back(last);
    std::vector<std::size_t> last_use(first_made + moves_.size());
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      for (const std::uint16_t read : {moves_[i].p, moves_[i].q, moves_[i].other})
        last_use[read] = i;
    }
    RegisterFile file(first_made);
    std::vector<std::uint16_t> places = {XMove::infinity, XMove::base};
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      XMove& move = moves_[i];
      for (const std::uint16_t read : std::set{move.p, move.q, move.other}) {
        if (last_use[read] == i) file.release(places[read]);
      }
      for (std::uint16_t* read : {&move.p, &move.q, &move.other}) *read = places[*read];
      if (i + 1 == moves_.size()) break;
      move.target = file.take();
      if (last_use[places.size()] == 0) file.release(move.target);
      places.push_back(move.target);
    }
    return x_list(k, bits, moves_, file.count());
  }

 private:
  static constexpr std::uint16_t first_made = 2;

  void add(const Integer& p, const Integer& q) {
    const Integer size = abs(p + q), other = abs(p - q);
    if (p == 0 || q == 0 || size == 0 || (sparing_ && numbers_.contains(size))) return;
    if (!numbers_.contains(other)) {
      throw Impossible(
          fmt::format("xz coordinates need a differential chain, and {} adds {}P and {}P before it "
                      "has their difference",
                      script_, p.get_str(), q.get_str()));
    }
    if (first_made + moves_.size() == UINT16_MAX)
      throw OverLimit("a chain on x alone has at most 65533 steps");
    moves_.push_back({.kind = other == 0 ? XMove::Kind::twice : XMove::Kind::add,
                      .p = numbers_.at(abs(p)),
                      .q = numbers_.at(abs(q)),
                      .other = numbers_.at(other)});
    // P itself stays the one with Z = 1.
    if (size != 1) numbers_[size] = static_cast<std::uint16_t>(first_made + moves_.size() - 1);
  }

  const std::string& script_;
  std::map<Integer, std::uint16_t> numbers_{{0, XMove::infinity}, {1, XMove::base}};
  std::vector<XMove> moves_;
  bool sparing_ = false;
};

}  // namespace

std::vector<MoveList> XScheduler::compile(const ScalarsIn& k) const {
  std::vector<XChain> chains(k.size, XChain(script_.name));
  std::vector<XMove> endings;
  std::vector<std::size_t> lacking;
  std::vector<Scalar> previous;
  for (std::size_t i = 0; const ScriptList& listing : script_.lists(k, terms_)) {
    XMove& last = endings.emplace_back(
        XMove{.kind = XMove::Kind::end_with_next, .p = chains[i].append(listing, false)});
    const Integer scalar = to_integer({k[i].limbs, k.width});
    if (const auto next = wants_y_ ? chains[i].find(scalar + 1, terms_.order) : last.p) {
      last.q = *next;
    } else {
      last.kind = XMove::Kind::end_with_previous;
      const auto found = chains[i].find(scalar - 1, terms_.order);
      last.q = found.value_or(0);
      if (!found) {
        lacking.push_back(i);
        previous.push_back(to_scalar(scalar - 1));
      }
    }
    ++i;
  }
  for (const std::size_t* i = lacking.data();
       const ScriptList& listing : script_.lists(previous, terms_)) {
    endings[*i].q = chains[*i].append(listing, true);
    ++i;
  }
  std::vector<MoveList> lists;
  for (std::size_t i = 0; i < k.size; ++i)
    lists.push_back(chains[i].finish(endings[i], k[i], bits_));
  return lists;
}

MoveList XScheduler::stand_in(const ScalarsIn& k) const {
  return x_list(k[0], bits_, {{XMove::Kind::climb_instead}}, 0);
}

}  // namespace ecbench
