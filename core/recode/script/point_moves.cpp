#include "core/recode/script/point_moves.hpp"

#include "core/kernel/methods/moves.hpp"
#include "core/recode/script/register_file.hpp"

namespace ecbench {
namespace {

/// Joins each run of multiplications of one register, and the addition that ends it, in one move.
class MoveWriter {
 public:
  explicit MoveWriter(const std::map<Column, int>& codes) : codes_(codes) {}

  void write_digits(const std::vector<ScriptList::Digit>& digits) {
    for (const auto& [column, radix] : digits) {
      if (!moves_.empty()) multiply(0, radix);
      if (!column.is_zero()) add_column(column);
    }
  }

  void write_chain(const ScriptList& chain) {
    const std::size_t inputs = chain.scalars;
    std::vector<std::size_t> last_use(inputs + chain.links.size());
    for (std::size_t i = inputs; const ScriptList::Link& link : chain.links) {
      last_use[link.operand] = i;
      if (link.sign != 0) last_use[link.other] = i;
      ++i;
    }
    RegisterFile file(0);
    std::vector<std::uint16_t> places = {entry({1, 0})};
    if (inputs == 2) places.push_back(entry({0, 1}));
    for (const ScriptList::Link& link : chain.links) {
      const auto ends_here = [&](std::size_t value) {
        return value >= inputs && last_use[value] == places.size();
      };
      const std::uint16_t target = write_link(link, places, ends_here, file);
      if (last_use[places.size()] == 0) file.release(target);
      places.push_back(Move::in_register + target);
    }
    if (chain.links.empty()) return push({.kind = Move::Kind::copy, .operand = places.back()});
    registers_ = file.count() - 1;
    make_result(places.back() - Move::in_register);
  }

  MoveList finish() {
    MoveList list{.registers = registers_};
    push({Move::Kind::end});
    append_moves(list.limbs, moves_);
    return list;
  }

 private:
  void push(Move move) { moves_.push_back(move); }

  /// The last move, where more can be done to that register within it.
  Move& open_move(std::uint16_t target) {
    constexpr int most_shifts = UINT8_MAX;
    const bool is_open = !moves_.empty() && moves_.back().kind == Move::Kind::only_multiply &&
                         moves_.back().target == target && moves_.back().shifts() < most_shifts;
    if (!is_open) push({.kind = Move::Kind::only_multiply, .target = target});
    return moves_.back();
  }

  void multiply(std::uint16_t target, int factor) {
    Move& move = open_move(target);
    if (factor == 2) ++move.twos;
    if (factor == 3) ++move.threes;
    if (factor == 5) ++move.fives;
  }

  void add(std::uint16_t target, std::uint16_t operand, bool subtract) {
    Move& move = open_move(target);
    move.kind = subtract ? Move::Kind::subtract : Move::Kind::add;
    move.operand = operand;
  }

  [[nodiscard]] std::uint16_t entry(Column point) const {
    return static_cast<std::uint16_t>(magnitude(codes_.at(point)) - 1);
  }

  void add_column(Column column) {
    if (codes_.contains(column)) return add(0, entry(column), codes_.at(column) < 0);
    constexpr std::uint16_t spare = 1;
    registers_ = 1;
    push({.kind = Move::Kind::clear, .target = spare});
    const auto size = static_cast<unsigned>(std::max(magnitude(column.x), magnitude(column.y)));
    for (unsigned bit = std::bit_floor(size); bit != 0; bit /= 2) {
      multiply(spare, 2);
      if ((magnitude(column.x) & bit) != 0) add(spare, entry({1, 0}), column.x < 0);
      if ((magnitude(column.y) & bit) != 0) add(spare, entry({0, 1}), column.y < 0);
    }
    add(0, Move::in_register + spare, false);
  }

  /// Returns the register of its value. That is an operand's own, where nothing reads it later. An
  /// input is affine, so it is the one to be added.
  std::uint16_t write_link(const ScriptList::Link& link, const std::vector<std::uint16_t>& places,
                           const auto& ends_here, RegisterFile& file) {
    const bool adds = link.sign != 0 && link.other != link.operand;
    const auto is_input = [&](int value) { return places[value] < Move::in_register; };
    const bool reversed =
        adds && !ends_here(link.operand) &&
        (ends_here(link.other) || (is_input(link.operand) && !is_input(link.other)));
    const int first = reversed ? link.other : link.operand,
              second = reversed ? link.operand : link.other;
    const std::uint16_t target = ends_here(first) ? places[first] - Move::in_register : file.take();
    if (!ends_here(first))
      push({.kind = Move::Kind::copy, .target = target, .operand = places[first]});
    if (adds) {
      if (reversed && link.sign < 0) push({.kind = Move::Kind::negate, .target = target});
      add(target, places[second], !reversed && link.sign < 0);
      if (ends_here(second)) file.release(places[second] - Move::in_register);
    } else if (link.sign < 0) {
      push({.kind = Move::Kind::clear, .target = target});
    } else {
      multiply(target, link.sign > 0 ? 2 : link.factor);
    }
    return target;
  }

  /// Has this register and register 0 trade their numbers.
  void make_result(std::uint16_t number) {
    const auto trade = [&](std::uint16_t& place, std::uint16_t offset) {
      if (place == offset) {
        place += number;
      } else if (place == offset + number) {
        place = offset;
      }
    };
    for (Move& move : moves_) {
      trade(move.target, 0);
      trade(move.operand, Move::in_register);
    }
  }

  const std::map<Column, int>& codes_;
  std::vector<Move> moves_;
  std::size_t registers_ = 0;
};

}  // namespace

PointScheduler::PointScheduler(const UserScript& script, ScriptTerms terms, int bits,
                               std::span<const Column> table)
    : Scheduler(script, std::move(terms), bits) {
  for (int code = 1; const Column point : table) {
    codes_[point] = code;
    codes_[-point] = -code++;
  }
}

MoveList PointScheduler::moves_of(const ScriptList& listing) const {
  MoveWriter writer(codes_);
  listing.is_chain ? writer.write_chain(listing) : writer.write_digits(listing.digits);
  return writer.finish();
}

std::vector<MoveList> PointScheduler::compile(const ScalarsIn& k) const {
  std::vector<MoveList> lists;
  for (const ScriptList& listing : script_.lists(k, terms_)) lists.push_back(moves_of(listing));
  return lists;
}

MoveList PointScheduler::stand_in(const ScalarsIn& k) const {
  std::vector<ScriptList::Digit> bits;
  for (int i = bits_; i-- > 0;) bits.push_back({{k[0].bit(i), k.size == 2 ? k[1].bit(i) : 0}, 2});
  MoveWriter writer(codes_);
  writer.write_digits(bits);
  return writer.finish();
}

}  // namespace ecbench
