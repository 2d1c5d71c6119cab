#include <cstdlib>

#include "analysis/subjects/subject.hpp"
#include "core/base/errors.hpp"
#include "tests/support/catch.hpp"

namespace {
std::size_t allocations = 0;
}

// `new` and GMP both end in these.
// NOLINTBEGIN
#ifdef ECBENCH_SANITIZE
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const void*, std::size_t),
                                                         void (*)(const void*));
const int hooked = __sanitizer_install_malloc_and_free_hooks(
    [](const void*, std::size_t) { ++allocations; }, [](const void*) {});
#else
extern "C" {
void* __libc_malloc(std::size_t);
void* __libc_calloc(std::size_t, std::size_t);
void* __libc_realloc(void*, std::size_t);
void* __libc_memalign(std::size_t, std::size_t);

void* malloc(std::size_t size) noexcept { return ++allocations, __libc_malloc(size); }
void* calloc(std::size_t count, std::size_t size) noexcept {
  return ++allocations, __libc_calloc(count, size);
}
void* realloc(void* block, std::size_t size) noexcept {
  return ++allocations, __libc_realloc(block, size);
}
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  return ++allocations, __libc_memalign(alignment, size);
}
}
#endif
// NOLINTEND
#include "analysis/workloads/registry.hpp"

namespace ecbench {
namespace {

template <class Work>
std::size_t allocations_in(Work work) {
  const std::size_t before = allocations;
  work();
  return allocations - before;
}

/// False when there is no such cell.
bool check_cell(const Cell& cell, const Inputs& inputs) {
  std::unique_ptr<Subject> subject;
  try {
    subject = make_subject(cell, inputs);
  } catch (const Unsupported&) {
    return false;
  }
  INFO(cell_id(cell));
  subject->set_up();
  const std::size_t operations = 2 * subject->unit();
  subject->prepare(operations);
  subject->keep(operations);
  CHECK(allocations_in([&] { subject->run_many(operations); }) == 0);
  return true;
}

/// Tables stay small, so that building them is quick.
Cell blank_cell(const char* curve, const Workload* workload) {
  auto options = std::make_shared<MeasureOptions>();
  options->time = false;
  options->max_memory = 1 << 18;
  return normalized({.workload = workload,
                     .curve = named_curve(curve),
                     .axes = {{"batch", 3}, {"message_bytes", 10}},
                     .options = options});
}

TEST_CASE("allocations are seen") {
  CHECK(allocations_in([] { const std::vector<int> numbers(100); }) == 1);
  CHECK(allocations_in([] { const Integer large = Integer(1) << 1000; }) > 0);
}

TEST_CASE("no algorithm touches the heap, in any workload") {
  for (const Workload* workload : workloads()) {
    int ran = 0;
    std::vector curves{"secp256k1", "K-163"};
    if (workload == &ecdh_workload()) curves.push_back("Curve25519");
    if (workload == &eddsa_verify_workload()) curves = {"Ed25519"};
    for (const char* curve : curves) {
      Cell cell = blank_cell(curve, workload);
      const Inputs inputs(cell);
      for (const Described& operation : workload->operations) {
        cell.operation = operation.name;
        ran += check_cell(cell, inputs);
      }
      if (!cell.operation.empty()) continue;
      ran += check_cell(cell, inputs);
      for (const Algorithm& algorithm : algorithms()) {
        if (algorithm.needs_file()) continue;
        cell.algorithm = parse_algorithm(algorithm.name);
        ran += check_cell(cell, inputs);
      }
    }
    CHECK(ran >= 10);
  }
}

TEST_CASE("no coordinate system or back end touches the heap") {
  int ran = 0;
  for (const char* curve : {"P-256", "P-521", "brainpoolP384r1", "B-283"}) {
    Cell cell = blank_cell(curve, &variable_base_workload());
    const Inputs inputs(cell);
    for (const Described& system : coordinate_systems()) {
      for (const Described& backend : backends()) {
        cell.coordinates = system.name;
        cell.backend = backend.name;
        ran += check_cell(cell, inputs);
      }
    }
  }
  CHECK(ran >= 42);
}

}  // namespace
}  // namespace ecbench
