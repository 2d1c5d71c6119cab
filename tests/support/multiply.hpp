#pragma once

#include "core/base/errors.hpp"
#include "core/base/packed.hpp"
#include "core/engine/multiplier.hpp"
#include "core/protocols/rfc7748.hpp"
#include "core/protocols/sum_batch.hpp"

namespace ecbench::test {

/// Every registered algorithm that needs no file, with its defaults; `auto`; and settings that take
/// other paths through the code.
inline std::vector<AlgorithmSpec> algorithm_variants() {
  std::vector<AlgorithmSpec> specs;
  for (const Algorithm& algorithm : algorithms()) {
    if (!algorithm.needs_file()) specs.emplace_back(algorithm);
  }
  for (const char* text : {"auto",
                           "window:w=1",
                           "window:w=7",
                           "2k-ary:w=2",
                           "sliding-window:w=3",
                           "wnaf:w=2,recoder=plain",
                           "wnaf:w=3,affine=true,coz=false",
                           "wnaf:w=4,coz=true,fused=true",
                           "wnaf:w=10,affine=true",
                           "fractional-window:points=1",
                           "fractional-window:points=2,fused=true",
                           "fractional-window:points=11,coz=true",
                           "wmof:w=2",
                           "wmof:w=7,affine=true",
                           "regular-window:w=1",
                           "regular-window:w=3,coz=false",
                           "regular-window:w=9",
                           "signed-window:w=1",
                           "signed-window:w=2",
                           "signed-window:w=6",
                           "signed-window:w=9",
                           "signed-window:w=1,glv=true",
                           "signed-window:glv=true",
                           "signed-comb:w=1,v=2",
                           "signed-comb:w=2,v=100",
                           "signed-comb:w=4,v=1",
                           "signed-table:w=1,constant-time=true",
                           "signed-table:w=3,constant-time=true",
                           "auto:constant-time=true",
                           "glv:w=2,w2=4",
                           "glv:dimension=2",
                           "glv:dimension=1",
                           "glv-sac:dimension=2",
                           "signed-window:w=2,dimension=2",
                           "tnaf:w=2",
                           "tnaf:w=3",
                           "tnaf:w=4",
                           "tnaf:w=6",
                           "tnaf:w=7",
                           "tnaf:w=8",
                           "comb:w=1,v=3",
                           "comb:w=3,v=100",
                           "wnaf-comb:w=2,v=1",
                           "wnaf-comb:w=3,v=3",
                           "m-ary:d=best",
                           "m-ary:blind=true",
                           "m-ary-binary:d=40",
                           "signed-table:w=1",
                           "signed-table:w=4",
                           "interleave:w=1,w2=3,fused=true,affine=true",
                           "double-base:bound=1,fused=true",
                           "yao:w=1",
                           "halve-and-add:w=2",
                           "lookahead:table=P/Q/P+Q/P-Q/2P+Q,bits=2,coz=false",
                           "lookahead:table=3P/4P+3Q/P-5Q/2P+5Q/6Q,bits=3",
                           "straus:w=2",
                           "straus:w=3,glv=false",
                           "straus:w=10",
                           "pippenger:w=1",
                           "pippenger:w=2,signed=false,glv=false",
                           "pippenger:w=3,affine=false",
                           "pippenger:w=13",
                           "bgmw:w=1",
                           "bgmw:w=4,affine=false",
                           "split:second=glv",
                           "split:w=3,w2=3,second=signed-window",
                           "split:second=tnaf"}) {
    specs.push_back(parse_algorithm(text));
  }
  return specs;
}

/// Set up with G where the shape has a fixed base; null when the request is unsupported.
inline std::unique_ptr<Multiplier> ready_multiplier(const Request& request,
                                                    Tally* tally = nullptr) {
  try {
    auto multiplier = std::make_unique<Multiplier>(request, tally);
    if (has_fixed_base(request.shape)) multiplier->set_up(multiplier->curve().generator);
    return multiplier;
  } catch (const Unsupported&) {
    return nullptr;
  }
}

/// kP + lQ through the operation of `shape`. A fixed base stands for P, and one scalar leaves lQ
/// out. Points are on the requested curve, whatever its model.
inline Point product(Multiplier& multiplier, Shape shape, const Scalar& k, const Point& p,
                     const Scalar& l, const Point& q) {
  const CurveModel& model = multiplier.plan().model;
  Point out;
  PackedScalars scalars(multiplier.curve().order_bits);
  PackedPoints points(multiplier.curve().limbs);
  for (std::size_t i = 0; i < shape.terms; ++i) {
    scalars.push_back(i == 0 ? k : l);
    if (i >= shape.fixed) points.push_back(model.into(i == 0 ? p : q));
  }
  multiplier.multiply(out, {scalars, points});
  return model.back(out);
}

/// RFC 7748's function, by a multiplier of Shape::x_only.
inline FieldInteger x_function(Multiplier& ladder, ScalarIn k, ScalarIn u) {
  SumBatch batch(ladder);
  pose_x_function(batch, 0, ladder.curve(), k, u);
  batch.run(1);
  return batch[0].x;
}

inline constexpr Shape shapes[] = {Shape::variable_base, Shape::fixed_base, Shape::double_scalar,
                                   Shape::fixed_double_scalar};

}  // namespace ecbench::test
