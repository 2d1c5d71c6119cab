/* lib25519's X25519, in the routines that scripts/peers.sh chose for this processor. */
#include "glue.h"

enum { string_bytes = 32, at_once = 64 };

void crypto_nP_montgomery25519(uint8_t* out, const uint8_t* k, const uint8_t* u);
void crypto_nPbatch_montgomery25519(uint8_t* out, const uint8_t* k, const uint8_t* u,
                                    long long count);

static int x25519(void* context, const void* input, uint8_t* out) {
  (void)context;
  const ecbench_input* given = input;
  crypto_nP_montgomery25519(out, given->k, given->p);
  return ECBENCH_OK;
}

/* The library takes its strings side by side. */
int ecbench_task_batch(void* context, const void* const* inputs, size_t count, uint8_t* out) {
  (void)context;
  uint8_t k[at_once * string_bytes], u[at_once * string_bytes];
  for (size_t first = 0; first < count; first += at_once) {
    const size_t some = count - first < at_once ? count - first : at_once;
    for (size_t i = 0; i < some; ++i) {
      const ecbench_input* given = inputs[first + i];
      memcpy(k + i * string_bytes, given->k, string_bytes);
      memcpy(u + i * string_bytes, given->p, string_bytes);
    }
    crypto_nPbatch_montgomery25519(out + first * string_bytes, k, u, (long long)some);
  }
  return ECBENCH_OK;
}

static const Offer offer = {"Curve25519", "x-only-ecdh", x25519, {PEER_CALL, NULL, NULL, 1, NULL}};

void* ecbench_open_task(const ecbench_task* task, ecbench_notes* notes) {
  if (find_offer(&offer, 1, task, notes) != NULL) return (void*)&offer;
  notes->reason = "it has only X25519";
  return NULL;
}

const ecbench_plugin* ecbench_get_plugin(void) {
  static const ecbench_plugin plugin = {.interface_version = ECBENCH_PLUGIN_VERSION,
                                        .name = PEER_NAME,
                                        .version = PEER_VERSION,
                                        .multiply = x25519};
  return &plugin;
}
