#include "core/recode/views/on_curve.hpp"

#include "core/base/heap_arena.hpp"
#include "core/kernel/base/random.hpp"
#include "core/kernel/recode/sign_aligned.hpp"
#include "core/recode/plan/halving.hpp"
#include "core/recode/plan/radix.hpp"
#include "core/recode/plan/tnaf.hpp"

namespace ecbench {
namespace {

class GlvRecoding final : public Recoding {
 public:
  GlvRecoding(const Curve& curve, int parts, std::unique_ptr<Recoding> of_part)
      : lattice_(plan_lattice(memory_, curve.n, curve.maps_for(parts))),
        of_part_(std::move(of_part)) {}

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    rows.clear();
    DigitRows one;
    for (Lattice::Part& part : lattice_.split(k[0])) {
      const bool negative = lattice_.take_sign(part);
      of_part_->digits(ScalarIn{part.data(), part.size()}, one);
      for (std::int32_t& digit : one[0]) digit = negative ? -digit : digit;
      rows.push_back(one[0]);
    }
    trim(rows);
  }

 private:
  HeapArena memory_;
  Lattice lattice_;
  std::unique_ptr<Recoding> of_part_;
};

class SignAlignedRecoding final : public Recoding {
 public:
  SignAlignedRecoding(const Curve& curve, int parts)
      : lattice_(plan_lattice(memory_, curve.n, curve.maps_for(parts))) {}

  [[nodiscard]] bool adds_columns() const override { return true; }

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    std::vector<Limb> bits(AlignedColumns::limbs(lattice_));
    AlignedColumns columns{bits.data()};
    columns.recode(lattice_, k[0]);
    rows.assign(lattice_.parts, {});
    for (int position = 0; position < AlignedColumns::count(lattice_); ++position) {
      const int sign = columns.bit(0, position) != 0 ? -1 : 1;
      for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].push_back(row == 0 || columns.bit(row, position) != 0 ? sign : 0);
      }
    }
    rows[0][0] -= static_cast<int>(columns.was_even);
  }

  [[nodiscard]] Weight weight(const DigitRows& rows) const override {
    const int columns = AlignedColumns::count(lattice_);
    return {.additions = columns + (rows[0][0] % 2 == 0 ? 1 : 0), .columns = columns};
  }

 private:
  HeapArena memory_;
  Lattice lattice_;
};

class TnafRecoding final : public Recoding {
 public:
  TnafRecoding(const Curve& curve, int w) : recoder_(plan_tnaf(memory_, curve, w)) {}

  [[nodiscard]] std::string radix() const override { return "tau"; }

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    std::vector<PlacedDigit> found(recoder_.max_digits());
    found.resize(recoder_.recode(k[0], found.data()));
    rows.assign(1, std::vector<std::int32_t>(found.empty() ? 0 : found.back().position + 1));
    for (const auto [position, digit] : found) rows[0][position] = digit;
  }

 private:
  HeapArena memory_;
  TauRecoder recoder_;
};

class HalvingRecoding final : public Recoding {
 public:
  HalvingRecoding(const Curve& curve, int w) : recoder_(plan_halving(memory_, curve, w)) {}

  [[nodiscard]] std::string radix() const override { return "1/2"; }

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    std::vector<PlacedDigit> found(recoder_.max_digits());
    found.resize(recoder_.recode(k[0], found.data()));
    rows.assign(1, std::vector<std::int32_t>(recoder_.order_bits + 1));
    for (const auto [position, digit] : found) rows[0][recoder_.order_bits - position] = digit;
    trim(rows);
  }

 private:
  HeapArena memory_;
  HalvingRecoder recoder_;
};

class RadixRecoding final : public Recoding {
 public:
  RadixRecoding(const Curve& curve, int rows, bool blinded, bool by_bits)
      : recoder_(plan_radix(memory_, curve, rows, blinded)), by_bits_(by_bits) {}

  [[nodiscard]] std::string radix() const override { return std::to_string(recoder_.radix); }

  /// Shows one draw of the blinding factor.
  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    rows.assign(1, std::vector<std::int32_t>(recoder_.rows));
    const std::uint64_t seed = k[0].limb(0) | std::uint64_t{k[0].limb_at(32)} << 32;
    recoder_.recode(k[0], Random(seed).next(), rows[0].data());
    trim(rows);
  }

  [[nodiscard]] Weight weight(const DigitRows& rows) const override {
    Weight found = Recoding::weight(rows);
    if (!by_bits_) return found;
    found.additions = 0;
    for (const auto& row : rows) {
      for (const std::int32_t digit : row)
        found.additions += std::popcount(static_cast<unsigned>(digit));
    }
    return found;
  }

 private:
  HeapArena memory_;
  RadixRecoder recoder_;
  bool by_bits_;
};

}  // namespace

std::unique_ptr<Recoding> glv_recoding(const Curve& curve, int parts,
                                       std::unique_ptr<Recoding> of_part) {
  return std::make_unique<GlvRecoding>(curve, parts, std::move(of_part));
}

std::unique_ptr<Recoding> sign_aligned_recoding(const Curve& curve, int parts) {
  return std::make_unique<SignAlignedRecoding>(curve, parts);
}

std::unique_ptr<Recoding> tnaf_recoding(const Curve& curve, int w) {
  return std::make_unique<TnafRecoding>(curve, w);
}

std::unique_ptr<Recoding> halving_recoding(const Curve& curve, int w) {
  return std::make_unique<HalvingRecoding>(curve, w);
}

std::unique_ptr<Recoding> radix_recoding(const Curve& curve, int rows, bool blinded, bool by_bits) {
  return std::make_unique<RadixRecoding>(curve, rows, blinded, by_bits);
}

}  // namespace ecbench
