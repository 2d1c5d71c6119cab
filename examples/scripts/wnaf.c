/* The width-w non-adjacent form as a C function, whose time counts in the row.
 *
 *   cc -O2 -shared -fPIC -Iinclude examples/scripts/wnaf.c -o wnaf.so
 *   ecbench run --algorithm script:file=wnaf.so,w=5 --algorithm wnaf:w=5 */
#include <ecbench/recode.h>
#include <stdlib.h>
#include <string.h>

static int width_of(const char* const* parameters) {
  for (; *parameters != NULL; ++parameters) {
    if (strncmp(*parameters, "w=", 2) == 0) return (int)strtol(*parameters + 2, NULL, 10);
  }
  return 5;
}

/* At least 32 bits of k, from this position up. */
static uint64_t bits_at(const uint64_t* k, size_t position) {
  const size_t word = position / 64, shift = position % 64;
  return k[word] >> shift | k[word + 1] << 1 << (63 - shift);
}

int ecbench_recode(const ecbench_question* question, ecbench_item* list) {
  const int w = width_of(question->parameters);
  if (w < 2 || w > 16) return -1;
  const size_t top = question->bits;
  for (size_t i = 0; i <= top; ++i) list[i] = (ecbench_item){ECBENCH_DIGIT, 0, 0};
  uint64_t carry = 0;
  for (size_t i = 0; i <= top;) {
    const uint64_t window = (bits_at(question->k, i) & ((1U << w) - 1)) + carry;
    if (window % 2 == 0) {
      ++i;
      continue;
    }
    carry = window >> (w - 1);
    list[top - i].a = (int32_t)window - (int32_t)(carry << w);
    i += (size_t)w;
  }
  return (int)top + 1;
}
