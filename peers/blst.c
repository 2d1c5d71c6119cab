/* blst, on the group G1 of BLS12-381. Every workload is a sum of one term or more. */
#include <blst.h>

#include "glue.h"

enum { field_bytes = 48, scalar_bytes = 32, scalar_bits = 255 };

typedef struct Context {
  const Offer* offer;
  size_t terms;
  blst_p1_affine* bases; /* of a fixed sum */
  size_t window;         /* of their table; 0 for none */
  blst_p1_affine* table;
  limb_t* scratch;
} Context;

/* Its scalars are little-endian. One allocation holds it all. */
typedef struct Input {
  const blst_p1_affine* points;
  byte* scalars;
  blst_p1_affine fresh[];
} Input;

/* Infinity is all zeros in blst too. */
static void read_point(blst_p1_affine* point, const uint8_t* xy) {
  blst_fp_from_bendian(&point->x, xy);
  blst_fp_from_bendian(&point->y, xy + field_bytes);
}

static int write_point(uint8_t* out, const blst_p1* point) {
  blst_p1_affine affine;
  blst_p1_to_affine(&affine, point);
  blst_bendian_from_fp(out, &affine.x);
  blst_bendian_from_fp(out + field_bytes, &affine.y);
  return ECBENCH_OK;
}

static int product(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  const Input* input = loaded;
  blst_p1 point;
  blst_p1_from_affine(&point, input->points);
  blst_p1_mult(&point, &point, input->scalars, scalar_bits);
  return write_point(out, &point);
}

/* A list of one pointer and NULL stands for an array. */
static int sum(void* context, const void* loaded, uint8_t* out) {
  const Context* self = context;
  const Input* input = loaded;
  const blst_p1_affine* const points[] = {input->points, NULL};
  const byte* const scalars[] = {input->scalars, NULL};
  blst_p1 total;
  if (self->window != 0) {
    blst_p1s_mult_wbits(&total, self->table, self->window, self->terms, scalars, scalar_bits,
                        self->scratch);
  } else {
    blst_p1s_mult_pippenger(&total, points, self->terms, scalars, scalar_bits, self->scratch);
  }
  return write_point(out, &total);
}

#define INVERSION "a constant-time inversion"

static const Offer one_term = {.run = product, .notes = {"blst_p1_mult", INVERSION, NULL, 1, NULL}};
static const Offer many_terms = {.run = sum,
                                 .notes = {"blst_p1s_mult_pippenger", INVERSION, NULL, 0, NULL}};
static const Offer tabled = {
    .run = sum,
    .notes = {"blst_p1s_mult_wbits, with a table of at most 16 MiB", INVERSION, NULL, 0, NULL}};

/* The widest whose table fits; 0 where the buckets are faster than that. */
static size_t table_window(size_t terms) {
  enum { widest = 12, narrowest = 8, most_bytes = 16 << 20 };
  for (size_t window = widest; window >= narrowest; --window) {
    if (blst_p1s_mult_wbits_precompute_sizeof(window, terms) <= most_bytes) return window;
  }
  return 0;
}

/* 0 for a workload that is no sum. */
static size_t terms_of(const ecbench_task* task) {
  if (is_workload(task, "variable-base") || is_workload(task, "fixed-base")) return 1;
  if (is_workload(task, "double-scalar") || is_workload(task, "fixed-double-scalar")) return 2;
  return is_workload(task, "multi-scalar") || is_workload(task, "fixed-multi-scalar") ? task->terms
                                                                                      : 0;
}

static void close_context(void* context) {
  Context* self = context;
  free(self->bases);
  free(self->table);
  free(self->scratch);
  free(self);
}

void* ecbench_open_task(const ecbench_task* task, ecbench_notes* notes) {
  const size_t terms = terms_of(task);
  if (strcmp(task->known_as, "BLS12-381") != 0 || terms == 0) {
    notes->reason = "it has only multiplications and sums on BLS12-381";
    return NULL;
  }
  notes->reason = "there is too little memory";
  Context* self = calloc(1, sizeof *self);
  if (self == NULL) return NULL;
  self->terms = terms;
  self->window = task->bases != NULL && terms > 1 ? table_window(terms) : 0;
  self->offer = terms == 1 ? &one_term : self->window != 0 ? &tabled : &many_terms;
  self->scratch = malloc(self->window != 0 ? blst_p1s_mult_wbits_scratch_sizeof(terms)
                                           : blst_p1s_mult_pippenger_scratch_sizeof(terms));
  if (task->bases != NULL) self->bases = malloc(terms * sizeof *self->bases);
  if (self->scratch == NULL || (task->bases != NULL && self->bases == NULL)) {
    close_context(self);
    return NULL;
  }
  for (size_t i = 0; task->bases != NULL && i < terms; ++i) {
    read_point(&self->bases[i], task->bases + 2 * field_bytes * i);
  }
  *notes = self->offer->notes;
  return self;
}

static int set_up(void* context) {
  Context* self = context;
  if (self->window == 0) return ECBENCH_OK;
  free(self->table);
  self->table = malloc(blst_p1s_mult_wbits_precompute_sizeof(self->window, self->terms));
  if (self->table == NULL) return ECBENCH_ERROR;
  const blst_p1_affine* const points[] = {self->bases, NULL};
  blst_p1s_mult_wbits_precompute(self->table, self->window, points, self->terms);
  return ECBENCH_OK;
}

static void* load(void* context, const ecbench_input* given) {
  const Context* self = context;
  const size_t terms = self->terms, fresh = self->bases != NULL ? 0 : terms;
  Input* input = malloc(sizeof *input + fresh * sizeof *input->fresh + terms * scalar_bytes);
  if (input == NULL) return NULL;
  input->points = self->bases != NULL ? self->bases : input->fresh;
  input->scalars = (byte*)(input->fresh + fresh);
  for (size_t i = 0; i < terms; ++i) {
    const int second = i == 1 && given->l != NULL;
    reverse_copy(input->scalars + scalar_bytes * i, second ? given->l : given->k + scalar_bytes * i,
                 scalar_bytes);
    if (i < fresh) read_point(&input->fresh[i], second ? given->q : given->p + 2 * field_bytes * i);
  }
  return input;
}

static int run(void* context, const void* input, uint8_t* out) {
  return ((const Context*)context)->offer->run(context, input, out);
}

const ecbench_plugin* ecbench_get_plugin(void) {
  static const ecbench_plugin plugin = {.interface_version = ECBENCH_PLUGIN_VERSION,
                                        .name = "blst",
                                        .version = PEER_VERSION,
                                        .multiply = run,
                                        .close = close_context,
                                        .set_up = set_up,
                                        .load = load,
                                        .unload = free_loaded};
  return &plugin;
}
