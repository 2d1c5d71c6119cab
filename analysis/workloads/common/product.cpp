#include "analysis/workloads/common/product.hpp"

#include "analysis/workloads/common/baseline_product.hpp"

namespace ecbench {

std::unique_ptr<Subject> ProductWorkload::subject(const Cell& cell, const Inputs& inputs,
                                                  Tally* tally) const {
  if (cell.baseline) return std::make_unique<BaselineProduct>(cell, inputs);
  auto multiplier = std::make_unique<Multiplier>(request(cell), tally);
  const std::size_t unit = unit_for(cell, multiplier->plan());
  return std::make_unique<Multiplication>(cell, std::move(multiplier), *shape, unit, inputs);
}

}  // namespace ecbench
