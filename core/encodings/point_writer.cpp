#include "core/encodings/point_writer.hpp"
#include "core/curve/model.hpp"

namespace ecbench {

bool PointWriter::can_write(const Point& p) const {
  return !lacks_points_ || p.is_infinity() || plane_->holds(p);
}

void PointWriter::append(std::string& text, const Point& p) const {
  if (!can_write(p)) {
    throw InputError(
        "the answer is a point of order 2 or 4 that has no x and y on this Edwards curve; its "
        "Montgomery form has them");
  }
  if (curve_->written) return codec_->write(text, WrittenPoint::of(as_written(*curve_, p)));
  const bool is_origin = curve_->holds_origin && p == Point{{}, {1}};
  codec_->write(text, is_origin ? WrittenPoint{} : WrittenPoint{p, p.is_infinity()});
}

std::string PointWriter::text(const Point& p) const {
  std::string written;
  append(written, p);
  return written;
}

std::string PointWriter::text(const ExactPoint& p) const {
  std::string written;
  codec_->write(written, WrittenPoint::of(p));
  return written;
}

}  // namespace ecbench
