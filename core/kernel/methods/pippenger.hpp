// Pippenger's buckets (1976), as Bernstein, Doumen, Lange and Oosterwijk (2012) describe them, and
// the fixed-base method of Brickell, Gordon, McCurley and Wilson (1992).
#pragma once

#include "core/kernel/base/stages.hpp"
#include "core/kernel/methods/buckets.hpp"
#include "core/kernel/methods/teamwork.hpp"
#include "core/kernel/methods/term_tables.hpp"
#include "core/kernel/recode/binary.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

/// Windows at multiples of w, with Booth's digits or unsigned ones.
struct BucketWindows {
  int w;
  bool is_signed;

  [[nodiscard]] std::size_t buckets() const { return std::size_t{1} << (is_signed ? w - 1 : w); }
  /// How many a scalar of so many bits has.
  [[nodiscard]] std::size_t count(int bits) const { return (bits + w - (is_signed ? 0 : 1)) / w; }
  [[nodiscard]] std::int32_t digit(ScalarIn k, std::size_t window) const {
    const int position = static_cast<int>(window) * w;
    return is_signed ? booth_digit(k, position, w) : static_cast<std::int32_t>(k.bits(position, w));
  }
};

/// A few windows at a time, from the top. Each pass reads the points in their order, so only the
/// buckets are read at random.
template <class Buckets>
class Pippenger final : public Method, private Teamwork {
 public:
  /// With `glv`, each term becomes several short ones.
  Pippenger(const Context& context, BucketWindows windows, const Lattice* glv)
      : group_(context.group),
        windows_(windows),
        glv_(glv),
        points_(context, part_count(glv)),
        buckets_(context, windows.buckets(),
                 windows.count(glv != nullptr ? glv->part_bits : context.order_bits()),
                 context.shape.terms * points_.each()),
        parts_(shared<Limb>(context, glv != nullptr ? glv->parts * glv->part_limbs() : 0)),
        negative_(shared<bool>(context, glv != nullptr ? glv->parts : 0)) {}

  void recode(const ScalarsIn& k) override {
    k_ = k;
    longest_ = split(0, k.size);
  }

  void precompute(std::size_t first, const PointsIn& points) override {
    constexpr std::size_t cached_terms = 256;
    const std::size_t parts = points_.each();
    for (std::size_t done = 0; done < points.size; done += cached_terms) {
      const std::size_t count = std::min(cached_terms, points.size - done);
      const Points<Affine> all = points_.of(first + done, count);
      const auto of_part = [&](std::size_t part) {
        return Points<Affine>{all[part].limbs, parts * all.stride, count};
      };
      for (std::size_t i = 0; i < count; ++i) group_.read(all[i * parts], points[done + i]);
      if (glv_ != nullptr) group_.glv()->write_images(parts, of_part);
    }
  }

  void evaluate(Accumulator r) override {
    Horner sum(group_, r);
    for (std::size_t end = windows_.count(longest_); end > 0;) {
      const std::size_t first = (end - 1) / buckets_.windows() * buckets_.windows();
      group_.report({});
      in_stage(Stage::filling, [&] {
        buckets_.clear();
        fill({first, end}, 0, k_.size);
        buckets_.drain();
      });
      in_stage(Stage::weighing, [&] { weigh(sum, {first, end}); });
      end = first;
    }
    sum.finish();
  }

  [[nodiscard]] Traits traits() override {
    return {.affine_batch = buckets_.affine_batch(), .teamwork = this};
  }

 private:
  template <class T>
  static T* shared(const Context& context, std::size_t each_term) {
    return static_cast<T*>(
        context.arena.allocate(Purpose::term_scratch, context.shape.terms, each_term * sizeof(T)));
  }

  /// Those that the windows see: the terms' own, or their parts.
  [[nodiscard]] ScalarsIn scalars() const {
    return glv_ == nullptr ? k_ : ScalarsIn(parts_, glv_->part_limbs(), glv_->parts * k_.size);
  }

  /// Returns the bits of the longest such scalar of these terms.
  int split(std::size_t first, std::size_t count) {
    for (std::size_t i = first, at = points_.each() * first; glv_ != nullptr && i < first + count;
         ++i) {
      for (Lattice::Part& part : glv_->split(k_[i])) {
        negative_[at] = glv_->take_sign(part);
        std::copy_n(part.begin(), glv_->part_limbs(), parts_ + at++ * glv_->part_limbs());
      }
    }
    const ScalarsIn own = scalars().slice(first * points_.each(), count * points_.each());
    Scalar all;
    for (std::size_t i = 0; i < own.size; ++i) {
      for (std::size_t j = 0; j < own.width; ++j) all.limbs[j] |= own[i].limbs[j];
    }
    return all.bit_length();
  }

  void weigh(Horner& sum, Windows range) {
    buckets_.close(range.end - range.first);
    for (std::size_t window = range.end; window-- > range.first;) {
      buckets_.weigh(sum, window - range.first, static_cast<int>(window) * windows_.w);
    }
  }

  int load(const Terms& terms, std::size_t first, std::size_t count) override {
    k_ = terms.scalars;
    if (terms.points.size > 0) precompute(first, terms.points.slice(first, count));
    return split(first, count);
  }

  [[nodiscard]] std::pair<std::size_t, std::size_t> windows_for(int bits) const override {
    return {windows_.count(bits), buckets_.windows()};
  }
  [[nodiscard]] std::size_t terms_worth_a_pass() const override {
    return 2 * windows_.buckets() / points_.each() + 256;
  }

  void open(const ScalarsIn& k) override {
    k_ = k;
    buckets_.clear();
  }

  void fill(Windows range, std::size_t first, std::size_t count) override {
    const BucketWindows windows = windows_;
    const ScalarsIn all = scalars();
    const int shift = std::countr_zero(points_.each());
    const std::size_t last_part = points_.each() - 1, point_limbs = group_.affine_limbs();
    for (std::size_t i = first << shift; i < (first + count) << shift; ++i) {
      const std::size_t ahead = std::min(i + 24, all.size - 1);
      prefetch(points_.of(ahead >> shift)[ahead & last_part], point_limbs);
      const ScalarIn k = all[i];
      const Affine point = points_.of(i >> shift)[i & last_part];
      const bool negative = shift != 0 && negative_[i];
      for (std::size_t window = range.first; window < range.end; ++window) {
        const std::int32_t digit = windows.digit(k, window);
        if (digit == 0) continue;
        buckets_.add((window - range.first) * windows.buckets() + magnitude(digit) - 1, point,
                     (digit < 0) != negative);
      }
    }
  }

  void close(Accumulator r, Windows range) override {
    Horner sum(group_, r);
    weigh(sum, range);
    sum.finish();
  }

  const Group& group_;
  BucketWindows windows_;
  const Lattice* glv_;
  TermTables points_;
  Buckets buckets_;
  Limb* parts_;
  bool* negative_;  ///< of each part
  ScalarsIn k_;
  int longest_ = 0;
};

/// Each term stores 2^(wi) P for every window i, so all windows share one set of buckets.
template <class Buckets>
class Bgmw final : public Method {
 public:
  Bgmw(const Context& context, int w)
      : group_(context.group),
        windows_{w, true},
        powers_(context, windows_.count(context.order_bits())),
        buckets_(context, windows_.buckets(), 1, context.shape.terms * powers_.each()),
        work_(context.accumulators(
            context.building_purpose(),
            1 + AffineWriter::pending_for(context.shape.terms * powers_.each()))) {}

  void recode(const ScalarsIn& k) override { scalars_ = k; }

  void precompute(std::size_t first, const PointsIn& points) override {
    const Accumulator power = work_[0];
    AffineWriter writer(group_, work_.slice(1, work_.size - 1), powers_.of(first, points.size));
    for (std::size_t i = 0; i < points.size; ++i) {
      group_.read(powers_.of(first + i)[0], points[i]);
      group_.set(power, powers_.of(first + i)[0]);
      for (std::size_t window = 0; window < powers_.each(); ++window) {
        if (window > 0) group_.double_times(power, windows_.w);
        writer.push(power);
      }
    }
    writer.flush();
  }

  void evaluate(Accumulator r) override {
    in_stage(Stage::filling, [&] { fill(); });
    in_stage(Stage::weighing, [&] {
      buckets_.close(1);
      Horner sum(group_, r);
      buckets_.weigh(sum, 0, 0);
      sum.finish();
    });
  }

  [[nodiscard]] Traits traits() override { return {.affine_batch = buckets_.affine_batch()}; }

 private:
  void fill() {
    buckets_.clear();
    for (std::size_t i = 0; i < scalars_.size; ++i) {
      const Points<Affine> powers = powers_.of(i);
      for (std::size_t window = 0; window < powers.size; ++window) {
        const std::int32_t digit = windows_.digit(scalars_[i], window);
        if (digit != 0) buckets_.add(magnitude(digit) - 1, powers[window], digit < 0);
      }
    }
    buckets_.drain();
  }

  const Group& group_;
  BucketWindows windows_;
  TermTables powers_;
  Buckets buckets_;
  Points<Accumulator> work_;  ///< one point, then those that wait for an inversion
  ScalarsIn scalars_;
};

}  // namespace ecbench
