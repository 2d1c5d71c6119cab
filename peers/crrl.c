/* Pornin's crrl, on GLS254. Its best call takes and gives affine points of an isomorphic curve.
 * The way back from there costs an inversion that its users never pay, so `load` goes that way. */
#include <stdbool.h>

#include "glue.h"

enum { point_bytes = 64, scalar_bytes = 32 };

/* In crrl.rs. */
void crrl_from_plain(uint8_t* out, const uint8_t* plain);
void crrl_to_plain(uint8_t* out, const uint8_t* own);
bool crrl_multiply(uint8_t* out, const uint8_t* point, const uint8_t* k);

typedef struct Input {
  uint8_t k[scalar_bytes], point[point_bytes];
  /* Between the two forms of the product, as an exclusive or. So a wrong product stays wrong. */
  uint8_t difference[point_bytes];
} Input;

static void* load(void* context, const ecbench_input* given) {
  (void)context;
  Input* input = malloc(sizeof *input);
  if (input == NULL) return NULL;
  reverse_copy(input->k, given->k, scalar_bytes);
  crrl_from_plain(input->point, given->p);
  uint8_t product[point_bytes] = {0};
  crrl_multiply(product, input->point, input->k);
  crrl_to_plain(input->difference, product);
  for (size_t i = 0; i < point_bytes; ++i) input->difference[i] ^= product[i];
  return input;
}

static int run(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const Input* input = loaded;
  uint8_t product[point_bytes];
  if (!crrl_multiply(product, input->point, input->k)) return ECBENCH_ERROR;
  for (size_t i = 0; i < point_bytes; ++i) out[i] = product[i] ^ input->difference[i];
  return ECBENCH_OK;
}

void* ecbench_open_task(const ecbench_task* task, ecbench_notes* notes) {
  static const Offer offers[] = {
      {"GLS254",
       "variable-base",
       run,
       {"for_benchmarks_only_1dt_4", "checks the point", NULL, 1, NULL}}};
  notes->reason = "it has only kP on GLS254";
  return (void*)find_offer(offers, COUNT(offers), task, notes);
}

const ecbench_plugin* ecbench_get_plugin(void) {
  static const ecbench_plugin plugin = {.interface_version = ECBENCH_PLUGIN_VERSION,
                                        .name = "crrl",
                                        .version = PEER_VERSION,
                                        .multiply = run,
                                        .load = load,
                                        .unload = free_loaded};
  return &plugin;
}
