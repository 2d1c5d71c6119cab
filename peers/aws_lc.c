/* s2n-bignum, the assembly inside AWS-LC, for x86-64 with ADX. Its numbers are little-endian. */
#include <time.h>

#include "glue.h"

/* After the standard headers, which it needs and does not include. */
#include <s2n-bignum.h>

enum { most_limbs = 9 };

typedef void Unary(uint64_t* z, const uint64_t* x);
typedef void Binary(uint64_t* z, const uint64_t* x, const uint64_t* y);

/* A Weierstrass curve's routines, on Jacobian coordinates in its field's own representation. */
typedef struct Weierstrass {
  const char* name;
  size_t limbs;
  Binary *scalarmul, *scalarmul_alt, *mul; /* the second does without ADX */
  Unary *inv, *enter, *leave;
} Weierstrass;

static void copy_p521(uint64_t* z, const uint64_t* x) { memmove(z, x, most_limbs * sizeof *z); }

static const Weierstrass curves[] = {
    {"P-256", 4, p256_montjscalarmul, p256_montjscalarmul_alt, bignum_montmul_p256,
     bignum_montinv_p256, bignum_tomont_p256, bignum_demont_p256},
    {"P-384", 6, p384_montjscalarmul, p384_montjscalarmul_alt, bignum_montmul_p384,
     bignum_montinv_p384, bignum_tomont_p384, bignum_demont_p384},
    {"P-521", 9, p521_jscalarmul, p521_jscalarmul_alt, bignum_mul_p521, bignum_inv_p521, copy_p521,
     copy_p521},
    {"SM2", 4, sm2_montjscalarmul, sm2_montjscalarmul_alt, bignum_montmul_sm2, bignum_montinv_sm2,
     bignum_tomont_sm2, bignum_demont_sm2}};

typedef struct Context {
  const ecbench_task* task;
  const Offer* offer;
  const Weierstrass* weierstrass; /* NULL on the other forms */
  Binary* scalarmul;
  size_t coordinates; /* of an answer: x, or x and y */
} Context;

typedef struct Input {
  const ecbench_input* given;
  uint64_t k[most_limbs], l[4];
  uint64_t point[3 * most_limbs]; /* P, or Q beside a fixed base */
} Input;

static int weierstrass_product(void* context, const void* loaded, uint8_t* out) {
  const Context* self = context;
  const Input* input = loaded;
  const Weierstrass* curve = self->weierstrass;
  const size_t limbs = curve->limbs, bytes = self->task->curve->field_bytes;
  uint64_t product[3 * most_limbs], inverse[most_limbs], power[most_limbs];
  self->scalarmul(product, input->k, input->point);
  curve->inv(inverse, product + 2 * limbs); /* 0 for infinity */
  for (size_t i = 0; i < self->coordinates; ++i) {
    uint64_t* coordinate = product + i * limbs;
    curve->mul(power, i == 0 ? inverse : power, inverse);
    curve->mul(coordinate, coordinate, power);
    curve->leave(coordinate, coordinate);
    reverse_copy(out + i * bytes, coordinate, bytes);
  }
  return ECBENCH_OK;
}

static int x25519(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const ecbench_input* given = ((const Input*)loaded)->given;
  curve25519_x25519_byte(out, given->k, given->p);
  return ECBENCH_OK;
}

static int edwards_base(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  uint64_t product[8];
  edwards25519_scalarmulbase(product, ((const Input*)loaded)->k);
  edwards25519_encode(out, product);
  return ECBENCH_OK;
}

static int edwards_sum(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const Input* input = loaded;
  uint64_t sum[8];
  edwards25519_scalarmuldouble(sum, input->l, input->point, input->k);
  edwards25519_encode(out, sum);
  return ECBENCH_OK;
}

static int edwards_verify(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const Input* input = loaded;
  uint64_t key[8], reduced[4], sum[8];
  uint8_t commitment[32];
  *out = 0;
  bignum_mod_n25519_4(reduced, input->k);
  if (memcmp(reduced, input->k, sizeof reduced) != 0) return ECBENCH_OK;
  if (edwards25519_decode(key, input->given->p) != 0) return ECBENCH_OK;
  bignum_neg_p25519(key, key);
  edwards25519_scalarmuldouble(sum, input->l, key, input->k);
  edwards25519_encode(commitment, sum);
  *out = memcmp(commitment, input->given->signature, sizeof commitment) == 0;
  return ECBENCH_OK;
}

#define INVERSION "a constant-time inversion"
#define WEIERSTRASS(curve, call)                                                     \
  {curve, "variable-base", weierstrass_product, {call, INVERSION, NULL, 1, NULL}}, { \
    curve, "ecdh", weierstrass_product, {                                            \
      call, INVERSION "; no check of the point", NULL, 1, NULL                       \
    }                                                                                \
  }

static const Offer offers[] = {
    WEIERSTRASS("P-256", "p256_montjscalarmul, or its _alt if that is quicker"),
    WEIERSTRASS("P-384", "p384_montjscalarmul, or its _alt if that is quicker"),
    WEIERSTRASS("P-521", "p521_jscalarmul, or its _alt if that is quicker"),
    WEIERSTRASS("SM2", "sm2_montjscalarmul, or its _alt if that is quicker"),
    {"Curve25519", "x-only-ecdh", x25519, {"curve25519_x25519_byte", INVERSION, NULL, 1, NULL}},
    {"Ed25519",
     "fixed-base",
     edwards_base,
     {"edwards25519_scalarmulbase", INVERSION "; encoding", NULL, 1, "rfc8032"}},
    {"Ed25519",
     "fixed-double-scalar",
     edwards_sum,
     {"edwards25519_scalarmuldouble", INVERSION "; encoding", NULL, 1, "rfc8032"}},
    {"Ed25519",
     "eddsa-verify",
     edwards_verify,
     {"edwards25519_decode, edwards25519_scalarmuldouble", INVERSION "; h is given", NULL, 0,
      NULL}}};

static double seconds_of(Binary* scalarmul) {
  uint64_t product[3 * most_limbs], any[3 * most_limbs] = {1};
  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  scalarmul(product, any, any);
  clock_gettime(CLOCK_MONOTONIC, &end);
  return (double)(end.tv_sec - start.tv_sec) + 1e-9 * (double)(end.tv_nsec - start.tv_nsec);
}

/* Which of the two is the quicker depends on the processor. */
static Binary* quicker_of_two(const Weierstrass* curve) {
  int wins = 0;
  for (int i = 0; i < 101; ++i)
    wins += seconds_of(curve->scalarmul) < seconds_of(curve->scalarmul_alt);
  return wins > 50 ? curve->scalarmul : curve->scalarmul_alt;
}

void* ecbench_open_task(const ecbench_task* task, ecbench_notes* notes) {
  const Offer* offer = find_offer(offers, COUNT(offers), task, notes);
  if (offer == NULL) {
    notes->reason =
        "it has kP and ecdh on P-256, P-384, P-521 and SM2; X25519; and kG, kG + lQ and "
        "eddsa-verify on Ed25519";
    return NULL;
  }
  Context* self = malloc(sizeof *self);
  if (self == NULL) return NULL;
  *self = (Context){task, offer, NULL, NULL, is_workload(task, "ecdh") ? 1 : 2};
  for (size_t i = 0; i < COUNT(curves); ++i) {
    if (strcmp(curves[i].name, task->known_as) == 0) self->weierstrass = &curves[i];
  }
  if (self->weierstrass != NULL) self->scalarmul = quicker_of_two(self->weierstrass);
  return self;
}

static void* load(void* context, const ecbench_input* given) {
  const Context* self = context;
  Input* input = calloc(1, sizeof *input);
  if (input == NULL) return NULL;
  input->given = given;
  if (self->weierstrass != NULL) {
    const size_t limbs = self->weierstrass->limbs, bytes = self->task->curve->field_bytes;
    reverse_copy(input->k, given->k, self->task->curve->scalar_bytes);
    reverse_copy(input->point, given->p, bytes);
    reverse_copy(input->point + limbs, given->p + bytes, bytes);
    input->point[2 * limbs] = !all_zero(given->p, 2 * bytes);
    for (uint64_t* x = input->point; x < input->point + 3 * limbs; x += limbs) {
      self->weierstrass->enter(x, x);
    }
  } else if (self->offer->run == edwards_verify) {
    memcpy(input->k, given->signature + 32, 32);
    memcpy(input->l, given->k, 32);
  } else if (self->offer->run != x25519) {
    memcpy(input->k, given->k, 32);
    memcpy(input->l, given->l, 32);
    edwards25519_decode(input->point, given->q);
  }
  return input;
}

static int run(void* context, const void* input, uint8_t* out) {
  return ((const Context*)context)->offer->run(context, input, out);
}

const ecbench_plugin* ecbench_get_plugin(void) {
  static const ecbench_plugin plugin = {.interface_version = ECBENCH_PLUGIN_VERSION,
                                        .name = "aws-lc",
                                        .version = PEER_VERSION,
                                        .multiply = run,
                                        .close = free,
                                        .load = load,
                                        .unload = free_loaded};
  return &plugin;
}
