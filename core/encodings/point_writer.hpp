#pragma once

#include "core/encodings/encoding.hpp"

namespace ecbench {

class PointWriter {
 public:
  explicit PointWriter(CurvePtr curve, const Encoding& encoding = encodings().front())
      : plane_(std::make_unique<Plane>(std::move(curve))), codec_(encoding.codec(*plane_)) {}

  /// Whether it is neutral or has an x and a y, as all but a few points of some Edwards curves do.
  [[nodiscard]] bool can_write(const Point& p) const;

  /// Throws InputError for a point that it cannot write.
  void append(std::string& text, const Point& p) const;
  [[nodiscard]] std::string text(const Point& p) const;
  [[nodiscard]] std::string text(const ExactPoint& p) const;

 private:
  std::unique_ptr<const Plane> plane_;
  std::unique_ptr<const Codec> codec_;
  bool lacks_points_ = !plane_->curve().form->has_every_point(plane_->curve());
};

}  // namespace ecbench
