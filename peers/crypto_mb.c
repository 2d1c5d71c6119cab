/* Intel's crypto_mb, which works on eight inputs at once. Its numbers are little-endian limbs,
 * except for digests, signatures and shared secrets on the NIST curves. */
#define BN_OPENSSL_DISABLE
#include <crypto_mb/ec_nistp256.h>
#include <crypto_mb/ec_nistp384.h>
#include <crypto_mb/ec_nistp521.h>
#include <crypto_mb/x25519.h>

#include "glue.h"

enum { lanes = 8, most_limbs = 9, most_bytes = 8 * most_limbs };

typedef struct Nist {
  const char* name;
  int spare_bits; /* in the bytes of a scalar */
  __typeof__(mbx_nistp256_ecpublic_key_mb8)* public_key;
  __typeof__(mbx_nistp256_ecdh_mb8)* ecdh;
  __typeof__(mbx_nistp256_ecdsa_sign_mb8)* sign;
  __typeof__(mbx_nistp256_ecdsa_verify_mb8)* verify;
} Nist;

#define NIST(bits)                     \
  {"P-" #bits,                         \
   -(bits) & 7,                        \
   mbx_nistp##bits##_ecpublic_key_mb8, \
   mbx_nistp##bits##_ecdh_mb8,         \
   mbx_nistp##bits##_ecdsa_sign_mb8,   \
   mbx_nistp##bits##_ecdsa_verify_mb8}

static const Nist curves[] = {NIST(256), NIST(384), NIST(521)};

typedef struct Input {
  const ecbench_input* given;
  int64u k[most_limbs], l[most_limbs], x[most_limbs], y[most_limbs];
  int8u digest[most_bytes];
} Input;

/* The arguments of one call, with a pointer for each lane. */
typedef struct Call {
  const int64u *k[lanes], *l[lanes], *x[lanes], *y[lanes];
  const int8u *scalar[lanes], *u[lanes], *digest[lanes], *r[lanes], *s[lanes];
  int8u *answer[lanes], *second_half[lanes];
} Call;

typedef struct Context {
  const Offer* offer;
  const Nist* nist; /* NULL on Curve25519 */
  size_t bytes;     /* of a coordinate, and of a scalar */
  size_t answer_bytes;
} Context;

static int outcome_of(mbx_status status) { return status == 0 ? ECBENCH_OK : ECBENCH_DECLINED; }

/* Each of these takes a Call for its input, which also has the places of the answers. */
static int public_key(void* context, const void* input, uint8_t* unused) {
  const Context* self = context;
  const Call* call = input;
  int64u x[lanes][most_limbs], y[lanes][most_limbs], *xs[lanes], *ys[lanes];
  for (size_t i = 0; i < lanes; ++i) xs[i] = x[i], ys[i] = y[i];
  const mbx_status status = self->nist->public_key(xs, ys, NULL, call->k, NULL);
  for (size_t i = 0; i < lanes; ++i) {
    reverse_copy(call->answer[i], x[i], self->bytes);
    reverse_copy(call->second_half[i], y[i], self->bytes);
  }
  return outcome_of(status);
}

static int ecdh(void* context, const void* input, uint8_t* unused) {
  Call* call = (Call*)input;
  const Nist* nist = ((const Context*)context)->nist;
  return outcome_of(nist->ecdh(call->answer, call->k, call->x, call->y, NULL, NULL));
}

static int sign(void* context, const void* input, uint8_t* unused) {
  Call* call = (Call*)input;
  const Nist* nist = ((const Context*)context)->nist;
  return outcome_of(
      nist->sign(call->answer, call->second_half, call->digest, call->k, call->l, NULL));
}

static int verify(void* context, const void* input, uint8_t* unused) {
  const Call* call = input;
  const Nist* nist = ((const Context*)context)->nist;
  const mbx_status status =
      nist->verify(call->r, call->s, call->digest, call->x, call->y, NULL, NULL);
  for (int i = 0; i < lanes; ++i) *call->answer[i] = MBX_GET_STS(status, i) == MBX_STATUS_OK;
  return ECBENCH_OK;
}

static int x25519(void* context, const void* input, uint8_t* unused) {
  const Call* call = input;
  return outcome_of(mbx_x25519_mb8(call->answer, call->scalar, call->u));
}

#define WHOLE "a call takes the time of eight inputs"
#define OFFERS(bits)                                                                               \
  {"P-" #bits, "fixed-base", public_key, {"mbx_nistp" #bits "_ecpublic_key_mb8", WHOLE, NULL, 1}}, \
      {"P-" #bits, "ecdh", ecdh, {"mbx_nistp" #bits "_ecdh_mb8", WHOLE, NULL, 1}},                 \
      {"P-" #bits, "ecdsa-sign", sign, {"mbx_nistp" #bits "_ecdsa_sign_mb8", WHOLE, NULL, 1}}, {   \
    "P-" #bits, "ecdsa-verify", verify, { "mbx_nistp" #bits "_ecdsa_verify_mb8", WHOLE }           \
  }

static const Offer offers[] = {
    OFFERS(256),
    OFFERS(384),
    OFFERS(521),
    {"Curve25519", "x-only-ecdh", x25519, {"mbx_x25519_mb8", WHOLE, NULL, 1}}};

void* ecbench_open_task(const ecbench_task* task, ecbench_notes* notes) {
  const Offer* offer = find_offer(offers, COUNT(offers), task, notes);
  if (offer == NULL) {
    notes->reason = "it has kG, ecdh and ECDSA on P-256, P-384 and P-521, and X25519";
    return NULL;
  }
  Context* self = malloc(sizeof *self);
  if (self == NULL) return NULL;
  const size_t bytes = task->curve->field_bytes;
  *self = (Context){offer, NULL, bytes, bytes};
  if (offer->run == verify) self->answer_bytes = 1;
  if (offer->run == public_key || offer->run == sign) self->answer_bytes = 2 * bytes;
  for (size_t i = 0; i < COUNT(curves); ++i) {
    if (strcmp(curves[i].name, task->known_as) == 0) self->nist = &curves[i];
  }
  return self;
}

/* For u = p - 1, which has order 4, the library reports no error and does not give RFC 7748's 0. */
static int is_minus_one(const uint8_t* u) {
  int rest = 0xff;
  for (size_t i = 1; i < 31; ++i) rest &= u[i];
  return u[0] == 0xec && rest == 0xff && (u[31] & 0x7f) == 0x7f;
}

/* A digest's first bits count, and the library takes them as a number. */
static void shift_right(int8u* to, const uint8_t* from, size_t size, int bits) {
  for (size_t i = 0; i < size; ++i)
    to[i] = (int8u)(((i > 0 ? from[i - 1] << 8 : 0) | from[i]) >> bits);
}

static void* load(void* context, const ecbench_input* given) {
  const Context* self = context;
  if (self->nist == NULL && is_minus_one(given->p)) return NULL;
  Input* input = calloc(1, sizeof *input);
  if (input == NULL) return NULL;
  input->given = given;
  if (self->nist == NULL) return input;
  if (given->message != NULL)
    shift_right(input->digest, given->message, self->bytes, self->nist->spare_bits);
  if (given->k != NULL) reverse_copy(input->k, given->k, self->bytes);
  if (given->l != NULL) reverse_copy(input->l, given->l, self->bytes);
  if (given->p != NULL) {
    reverse_copy(input->x, given->p, self->bytes);
    reverse_copy(input->y, given->p + self->bytes, self->bytes);
  }
  return input;
}

/* Empty lanes repeat the first input. */
int ecbench_task_batch(void* context, const void* const* inputs, size_t count, uint8_t* out) {
  const Context* self = context;
  int8u unwanted[2 * most_bytes];
  for (size_t first = 0; first < count; first += lanes) {
    Call call;
    for (size_t i = 0; i < lanes; ++i) {
      const int wanted = first + i < count;
      const Input* input = inputs[wanted ? first + i : first];
      call.k[i] = input->k, call.l[i] = input->l, call.x[i] = input->x, call.y[i] = input->y;
      call.scalar[i] = input->given->k, call.u[i] = input->given->p;
      call.digest[i] = input->digest;
      call.r[i] = input->given->signature;
      call.s[i] = call.r[i] != NULL ? call.r[i] + self->bytes : NULL;
      call.answer[i] = wanted ? out + (first + i) * self->answer_bytes : unwanted;
      call.second_half[i] = call.answer[i] + self->answer_bytes / 2;
    }
    const int outcome = self->offer->run(context, &call, NULL);
    if (outcome != ECBENCH_OK) return outcome;
  }
  return ECBENCH_OK;
}

static int run(void* context, const void* input, uint8_t* out) {
  return ecbench_task_batch(context, &input, 1, out);
}

const ecbench_plugin* ecbench_get_plugin(void) {
  static const ecbench_plugin plugin = {.interface_version = ECBENCH_PLUGIN_VERSION,
                                        .name = "crypto-mb",
                                        .version = PEER_VERSION,
                                        .multiply = run,
                                        .close = free,
                                        .load = load,
                                        .unload = free_loaded};
  return &plugin;
}
