/* An example plug-in: affine double-and-add on GMP integers, for any prime curve.
 *
 *   cc -O2 -shared -fPIC -Iinclude examples/plugin/affine_gmp.c -lgmp -o libexample.so
 *   ecbench run --curve P-256 --algorithm auto --baseline ./libexample.so
 */
#include <ecbench/plugin.h>
#include <gmp.h>
#include <stdlib.h>
#include <string.h>

/* (0, 0) is infinity. */
typedef struct {
  mpz_t x, y;
} point;

typedef struct {
  const ecbench_curve* curve;
  mpz_t p, a, slope, t;
  point first, second, sum;
} context;

static void read_number(mpz_t number, const uint8_t* bytes, size_t size) {
  mpz_import(number, size, 1, 1, 1, 0, bytes);
}

static void write_number(uint8_t* bytes, size_t size, const mpz_t number) {
  memset(bytes, 0, size);
  mpz_export(bytes + size - (mpz_sizeinbase(number, 2) + 7) / 8, NULL, 1, 1, 1, 0, number);
}

static int is_infinity(const point* p) { return mpz_sgn(p->x) == 0 && mpz_sgn(p->y) == 0; }

static void set_infinity(point* p) {
  mpz_set_ui(p->x, 0);
  mpz_set_ui(p->y, 0);
}

/* r += q, where q may be r. */
static void add(context* c, point* r, const point* q) {
  if (is_infinity(q)) return;
  if (is_infinity(r)) {
    mpz_set(r->x, q->x);
    mpz_set(r->y, q->y);
    return;
  }
  if (mpz_cmp(r->x, q->x) != 0) {
    mpz_sub(c->slope, q->y, r->y);
    mpz_sub(c->t, q->x, r->x);
  } else {
    mpz_mul(c->slope, r->x, r->x);
    mpz_mul_ui(c->slope, c->slope, 3);
    mpz_add(c->slope, c->slope, c->a);
    mpz_add(c->t, r->y, q->y);
  }
  if (!mpz_invert(c->t, c->t, c->p)) { /* opposite points */
    set_infinity(r);
    return;
  }
  mpz_mul(c->slope, c->slope, c->t);
  mpz_mod(c->slope, c->slope, c->p);

  mpz_mul(c->t, c->slope, c->slope);
  mpz_sub(c->t, c->t, r->x);
  mpz_sub(c->t, c->t, q->x);
  mpz_mod(c->t, c->t, c->p);
  mpz_swap(r->x, c->t);
  mpz_sub(c->t, c->t, r->x);
  mpz_mul(c->t, c->t, c->slope);
  mpz_sub(c->t, c->t, r->y);
  mpz_mod(r->y, c->t, c->p);
}

static void* open_curve(const ecbench_curve* curve, ecbench_workload workload,
                        ecbench_notes* notes) {
  (void)workload; /* one loop does all four, since a missing term has l = 0 */
  if (curve->binary) {
    notes->reason = "the example has only prime curves";
    return NULL;
  }
  notes->call = "affine double-and-add";
  notes->extra_work = "reading the bytes";
  context* c = malloc(sizeof *c);
  if (c == NULL) return NULL;
  c->curve = curve;
  mpz_inits(c->p, c->a, c->slope, c->t, c->first.x, c->first.y, c->second.x, c->second.y, c->sum.x,
            c->sum.y, NULL);
  read_number(c->p, curve->modulus, curve->modulus_bytes);
  read_number(c->a, curve->a, curve->field_bytes);
  return c;
}

static void close_curve(void* opened) {
  context* c = opened;
  mpz_clears(c->p, c->a, c->slope, c->t, c->first.x, c->first.y, c->second.x, c->second.y, c->sum.x,
             c->sum.y, NULL);
  free(c);
}

static int multiply(void* opened, const void* given, uint8_t* out) {
  context* c = opened;
  const ecbench_input* input = given;
  const size_t size = c->curve->field_bytes;
  read_number(c->first.x, input->p, size);
  read_number(c->first.y, input->p + size, size);
  read_number(c->second.x, input->q, size);
  read_number(c->second.y, input->q + size, size);
  set_infinity(&c->sum);
  for (size_t i = 0; i < c->curve->scalar_bytes; ++i) {
    for (int bit = 7; bit >= 0; --bit) {
      add(c, &c->sum, &c->sum);
      if (input->k[i] >> bit & 1) add(c, &c->sum, &c->first);
      if (input->l[i] >> bit & 1) add(c, &c->sum, &c->second);
    }
  }
  write_number(out, size, c->sum.x);
  write_number(out + size, size, c->sum.y);
  return ECBENCH_OK;
}

const ecbench_plugin* ecbench_get_plugin(void) {
  static const ecbench_plugin plugin = {.interface_version = ECBENCH_PLUGIN_VERSION,
                                        .name = "example",
                                        .version = "1.0",
                                        .open = open_curve,
                                        .multiply = multiply,
                                        .close = close_curve};
  return &plugin;
}
