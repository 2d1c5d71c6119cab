/* Your own recoding as a C function, which ecbench calls within the timing: see docs/scripts.md.
 *
 * A shared library defines `ecbench_recode` for one scalar, or `ecbench_recode_two` for two. The
 * function writes a list, and returns the number of its items, or a negative number for a failure.
 * What it prints to standard error then becomes the message. Several threads may call it at once.
 */
#ifndef ECBENCH_RECODE_H
#define ECBENCH_RECODE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The room that a list has. */
#define ECBENCH_MOST_ITEMS 16384

/* Numbers are 64-bit words, least significant first. Each has at least two more words than it
 * needs, and those are zero. */
typedef struct ecbench_question {
  const uint64_t* k;
  const uint64_t* l;             /* for two scalars; otherwise zero. The two are never both zero. */
  const uint64_t* order;         /* n, or zero where there is no curve */
  size_t bits;                   /* of the longer scalar */
  const char* const* parameters; /* each as "key=value", and then NULL */
} ecbench_question;

/* A list has only digits, most significant first, or only the steps of a chain. */
typedef enum ecbench_item_kind {
  /* r becomes 2r, 3r or 5r, plus aP + bQ. For one scalar, b is not read. */
  ECBENCH_DIGIT = 2,
  ECBENCH_DIGIT_3 = 3,
  ECBENCH_DIGIT_5 = 5,
  /* The first item of a chain. Value 0 is P, and value 1 is Q where there are two scalars. */
  ECBENCH_CHAIN = 10,
  /* The next value is value a plus value b; value a minus value b; or value b times the number a,
   * which is 2, 3 or 5. The last value is the result. */
  ECBENCH_SUM = 11,
  ECBENCH_DIFFERENCE = 12,
  ECBENCH_MULTIPLE = 13
} ecbench_item_kind;

typedef struct ecbench_item {
  int32_t kind; /* an ecbench_item_kind */
  int32_t a, b;
} ecbench_item;

int ecbench_recode(const ecbench_question* question, ecbench_item* list);
int ecbench_recode_two(const ecbench_question* question, ecbench_item* list);

#ifdef __cplusplus
}
#endif

#endif
