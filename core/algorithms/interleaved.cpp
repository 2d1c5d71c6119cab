#include "core/algorithms/interleaved.hpp"

#include <deque>

#include "core/recode/lattice.hpp"
#include "core/recode/one_scalar.hpp"

namespace ecbench {
namespace {

/// One NAF, and the table that its digits index.
struct Stream {
  const Table* table;
  Term* terms;
  int w;
  std::size_t count = 0;
  bool negative = false;
};

/// The odd multiples of one point, and their images under the GLV map.
struct Base {
  Base(const Context& context, int w, const Interleaving& how)
      : multiples(context, w > 2 ? 1U << (w - 2) : 1, true, how.form),
        images(context, context.table_use(), how.glv ? multiples.table().size() : 0, 0) {}

  Multiples multiples;
  Table images;
};

class Interleaved final : public Method {
 public:
  Interleaved(const Context& context, const Interleaving& how)
      : group_(context.group),
        how_(how),
        prefetching_(context.fixed_base && how.w > 10),
        both_fresh_(context.scalars == 2 && !context.fixed_base) {
    if (how.glv) lattice_.emplace(context.curve.n, *context.curve.glv);
    add_base(context, how.w);
    if (context.scalars == 2) add_base(context.for_second_point(), how.w2);
  }

  void recode(const Scalar& k, const Scalar& l) override {
    recode_base(0, k);
    if (bases_.size() == 2) recode_base(1, l);
    if (!prefetching_) return;
    for (const Stream& stream : std::span(streams_).first(streams_.size() / bases_.size())) {
      const Points<Affine> entries = stream.table->affine();
      for (const Term& term : std::span(stream.terms, stream.count)) {
        prefetch(entries[std::abs(term.digit) / 2], entries.stride);
      }
    }
  }

  void precompute(const Point& p) override {
    if (both_fresh_) return bases_[0].multiples.start(p);
    bases_[0].multiples.build(p);
    map_images(bases_[0]);
  }

  void precompute_second(const Point& q) override {
    if (both_fresh_) {
      bases_[1].multiples.start(q);
      Multiples::finish_both(bases_[0].multiples, bases_[1].multiples);
      map_images(bases_[0]);
    } else {
      bases_[1].multiples.build(q);
    }
    map_images(bases_[1]);
  }

  void evaluate(Accumulator r) override {
    Horner sum(group_, r, how_.fused);
    while (Stream* stream = highest()) {
      const Term term = stream->terms[--stream->count];
      sum.add(term.position, *stream->table, std::abs(term.digit) / 2,
              (term.digit < 0) != stream->negative);
    }
    sum.finish();
  }

 private:
  void add_base(const Context& context, int w) {
    const Base& base = bases_.emplace_back(context, w, how_);
    const int bits = lattice_ ? lattice_->half_bits() : context.curve.order_bits;
    const auto terms = [&] { return context.arena.scratch<Term>(max_wnaf_terms(bits, w)); };
    streams_.push_back({&base.multiples.table(), terms(), w});
    if (how_.glv) streams_.push_back({&base.images, terms(), w});
  }

  void map_images(const Base& base) const {
    for (std::size_t i = 0; i < base.images.size(); ++i) {
      group_.glv()->apply(base.images.affine()[i], base.multiples.table().affine()[i]);
    }
  }

  void recode_base(std::size_t base, const Scalar& k) {
    if (!lattice_) return recode_stream(streams_[base], k, false);
    const auto halves = lattice_->split_signed(k);
    for (std::size_t i = 0; i < halves.size(); ++i) {
      recode_stream(streams_[2 * base + i], halves[i].magnitude, halves[i].negative);
    }
  }

  void recode_stream(Stream& stream, const Scalar& k, bool negative) const {
    stream.count = (how_.plain_recoder ? wnaf_plain : wnaf_fast)(k, stream.w, stream.terms);
    stream.negative = negative;
  }

  /// The stream whose next term is highest; null when all are used up.
  Stream* highest() {
    Stream* best = nullptr;
    int best_position = -1;
    for (Stream& stream : streams_) {
      const int position = stream.count > 0 ? stream.terms[stream.count - 1].position : -1;
      best = position > best_position ? &stream : best;
      best_position = std::max(position, best_position);
    }
    return best;
  }

  const Group& group_;
  Interleaving how_;
  bool prefetching_;
  bool both_fresh_;
  std::optional<Lattice> lattice_;
  std::deque<Base> bases_;  // streams point into them
  std::vector<Stream> streams_;
};

}  // namespace

std::unique_ptr<Method> interleaved_method(const Context& context, const Interleaving& how) {
  return std::make_unique<Interleaved>(context, how);
}

}  // namespace ecbench
