/* libsecp256k1's inner routines. They are static, so the library is compiled into this file. */
#include <secp256k1.c>

#include "glue.h"

enum { number_bytes = 32, xy_bytes = 64 };

typedef struct Term {
  secp256k1_scalar k;
  secp256k1_ge p;
} Term;

typedef struct Context {
  const ecbench_task* task;
  const Offer* offer;
  size_t terms;
  secp256k1_context* library;
  secp256k1_scratch scratch;
} Context;

typedef struct Input {
  secp256k1_scalar r, s; /* of a signature, whose digest and key are the one term */
  Term terms[];
} Input;

static void write_affine(uint8_t* out, secp256k1_ge* affine) {
  secp256k1_fe_normalize(&affine->x);
  secp256k1_fe_normalize(&affine->y);
  secp256k1_fe_get_b32(out, &affine->x);
  secp256k1_fe_get_b32(out + number_bytes, &affine->y);
}

static int write_point(uint8_t* out, secp256k1_gej* point) {
  secp256k1_ge affine;
  secp256k1_ge_set_gej_var(&affine, point); /* all zeros for infinity */
  write_affine(out, &affine);
  return ECBENCH_OK;
}

/* In constant time. Infinity has no affine form here. */
static int write_secret_point(uint8_t* out, secp256k1_gej* point) {
  secp256k1_ge affine;
  secp256k1_ge_set_gej(&affine, point);
  write_affine(out, &affine);
  return affine.infinity * ECBENCH_DECLINED;
}

/* The term's product, plus `of_g` times G unless that is NULL. */
static int write_product(uint8_t* out, const Term* term, const secp256k1_scalar* of_g) {
  secp256k1_gej point, product;
  secp256k1_gej_set_ge(&point, &term->p);
  secp256k1_ecmult(&product, &point, &term->k, of_g);
  return write_point(out, &product);
}

static int variable_base(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  return write_product(out, ((const Input*)loaded)->terms, NULL);
}

static int fixed_base(void* context, const void* loaded, uint8_t* out) {
  secp256k1_gej product;
  secp256k1_ecmult_gen_gej(&((Context*)context)->library->ecmult_gen_ctx, &product,
                           &((const Input*)loaded)->terms[0].k);
  return write_point(out, &product);
}

static int fixed_double_scalar(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const Term* terms = ((const Input*)loaded)->terms;
  return write_product(out, &terms[1], &terms[0].k);
}

static int give_term(secp256k1_scalar* k, secp256k1_ge* p, size_t i, void* terms) {
  *k = ((const Term*)terms)[i].k;
  *p = ((const Term*)terms)[i].p;
  return 1;
}

static int sum(void* context, const void* loaded, uint8_t* out) {
  Context* self = context;
  secp256k1_gej total;
  return secp256k1_ecmult_multi_var(&self->library->error_callback, &self->scratch, &total, NULL,
                                    give_term, (void*)((const Input*)loaded)->terms, self->terms)
             ? write_point(out, &total)
             : ECBENCH_ERROR;
}

static int ecdh(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const Term* term = ((const Input*)loaded)->terms;
  uint8_t xy[xy_bytes];
  if (!secp256k1_ge_is_valid_var(&term->p)) return ECBENCH_DECLINED;
  write_product(xy, term, NULL);
  memcpy(out, xy, number_bytes);
  return ECBENCH_OK;
}

static int verify(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const Input* input = loaded;
  *out = (uint8_t)secp256k1_ecdsa_sig_verify(&input->r, &input->s, &input->terms[0].p,
                                             &input->terms[0].k);
  return ECBENCH_OK;
}

static int secret_variable_base(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const Term* term = ((const Input*)loaded)->terms;
  secp256k1_gej product;
  secp256k1_ecmult_const(&product, &term->p, &term->k);
  return write_secret_point(out, &product);
}

static int secret_fixed_base(void* context, const void* loaded, uint8_t* out) {
  secp256k1_gej product;
  secp256k1_ecmult_gen_gej(&((Context*)context)->library->ecmult_gen_ctx, &product,
                           &((const Input*)loaded)->terms[0].k);
  return write_secret_point(out, &product);
}

/* The term's scalar is the nonce, `r` is the key and `s` the digest. */
static int sign(void* context, const void* loaded, uint8_t* out) {
  const Input* input = loaded;
  secp256k1_scalar r, s;
  const int done = secp256k1_ecdsa_sig_sign(&((Context*)context)->library->ecmult_gen_ctx, &r, &s,
                                            &input->r, &input->s, &input->terms[0].k, NULL);
  secp256k1_scalar_get_b32(out, &r);
  secp256k1_scalar_get_b32(out + number_bytes, &s);
  return (1 - done) * ECBENCH_ERROR;
}

#define INVERSION "a constant-time inversion"

static const Offer secret_offers[] = {
    {"secp256k1",
     "variable-base",
     secret_variable_base,
     {"secp256k1_ecmult_const", INVERSION, NULL, 1, NULL}},
    {"secp256k1",
     "fixed-base",
     secret_fixed_base,
     {"secp256k1_ecmult_gen_gej", "blinding; " INVERSION, NULL, 1, NULL}}};

#define OFFER(workload, run, call, extra_work)                      \
  {                                                                 \
    "secp256k1", workload, run, { call, extra_work, NULL, 0, NULL } \
  }
#define COPY "copying each term through a callback"

static const Offer offers[] = {
    OFFER("variable-base", variable_base, "secp256k1_ecmult", NULL),
    OFFER("fixed-base", fixed_base, "secp256k1_ecmult_gen_gej", "blinding; scans of its table"),
    OFFER("fixed-double-scalar", fixed_double_scalar, "secp256k1_ecmult", NULL),
    OFFER("double-scalar", sum, "secp256k1_ecmult_multi_var", COPY),
    OFFER("multi-scalar", sum, "secp256k1_ecmult_multi_var", COPY),
    OFFER("fixed-multi-scalar", sum, "secp256k1_ecmult_multi_var", COPY "; it keeps no table"),
    OFFER("ecdh", ecdh, "secp256k1_ge_is_valid_var, secp256k1_ecmult", NULL),
    {"secp256k1", "ecdsa-sign", sign, {"secp256k1_ecdsa_sig_sign", "blinding", NULL, 1, NULL}},
    OFFER("ecdsa-verify", verify, "secp256k1_ecdsa_sig_verify", NULL)};

/* Enough that the library never splits the sum, whichever of its two methods it takes. */
static size_t scratch_bytes(size_t terms) {
  const size_t few = terms < ECMULT_PIPPENGER_THRESHOLD ? terms : 0;
  return 2 * (secp256k1_strauss_scratch_size(few) +
              secp256k1_pippenger_scratch_size(terms, PIPPENGER_MAX_BUCKET_WINDOW));
}

static void close_context(void* context) {
  Context* self = context;
  free(self->scratch.data);
  free(self->library);
  free(self);
}

void* ecbench_open_task(const ecbench_task* task, ecbench_notes* notes) {
  const int asks = task->size > offsetof(ecbench_task, constant_time) && task->constant_time;
  const Offer* offer = asks ? find_offer(secret_offers, COUNT(secret_offers), task, notes) : NULL;
  if (offer == NULL) offer = find_offer(offers, COUNT(offers), task, notes);
  if (offer == NULL) {
    notes->reason = "it has only multiplications, sums, ecdh and ECDSA on secp256k1";
    return NULL;
  }
  notes->reason = "there is too little memory";
  Context* self = malloc(sizeof *self);
  if (self == NULL) return NULL;
  const size_t terms = offer->run == verify ? 1 : task->terms, size = scratch_bytes(terms);
  *self = (Context){task,
                    offer,
                    terms,
                    malloc(secp256k1_context_preallocated_size(SECP256K1_CONTEXT_NONE)),
                    {.magic = "scratch", .data = malloc(size), .max_size = size}};
  if (self->library == NULL || self->scratch.data == NULL ||
      secp256k1_context_preallocated_create(self->library, SECP256K1_CONTEXT_NONE) == NULL) {
    close_context(self);
    return NULL;
  }
  return self;
}

static void read_term(Term* term, const uint8_t* k, const uint8_t* xy) {
  secp256k1_scalar_set_b32(&term->k, k, NULL);
  secp256k1_fe_set_b32_mod(&term->p.x, xy);
  secp256k1_fe_set_b32_mod(&term->p.y, xy + number_bytes);
  term->p.infinity = all_zero(xy, xy_bytes);
}

static void* load(void* context, const ecbench_input* given) {
  const Context* self = context;
  Input* input = malloc(sizeof *input + self->terms * sizeof(Term));
  if (input == NULL) return NULL;
  if (self->offer->run == verify) {
    secp256k1_scalar_set_b32(&input->r, given->signature, NULL);
    secp256k1_scalar_set_b32(&input->s, given->signature + number_bytes, NULL);
    read_term(input->terms, given->message, given->p);
    return input;
  }
  if (self->offer->run == sign) {
    secp256k1_scalar_set_b32(&input->r, given->l, NULL);
    secp256k1_scalar_set_b32(&input->s, given->message, NULL);
    secp256k1_scalar_set_b32(&input->terms[0].k, given->k, NULL);
    return input;
  }
  const uint8_t* points = self->task->bases != NULL ? self->task->bases : given->p;
  for (size_t i = 0; i < self->terms; ++i) {
    if (i == 1 && given->l != NULL) {
      read_term(&input->terms[i], given->l, given->q);
    } else {
      read_term(&input->terms[i], given->k + number_bytes * i, points + xy_bytes * i);
    }
  }
  return input;
}

static int run(void* context, const void* input, uint8_t* out) {
  return ((const Context*)context)->offer->run(context, input, out);
}

const ecbench_plugin* ecbench_get_plugin(void) {
  static const ecbench_plugin plugin = {.interface_version = ECBENCH_PLUGIN_VERSION,
                                        .name = "libsecp256k1-latest",
                                        .version = PEER_VERSION,
                                        .multiply = run,
                                        .close = close_context,
                                        .load = load,
                                        .unload = free_loaded};
  return &plugin;
}
