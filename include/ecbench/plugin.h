/* The ecbench plug-in interface: time and check your own scalar multiplication.
 *
 * A plug-in is a shared library that defines `ecbench_get_plugin`. The built-in baselines use this
 * same interface.
 *
 * Numbers are unsigned and big-endian, padded with zeros to their stated length. A point is x and
 * then y, each of `field_bytes`; infinity is all zeros. Scalars are in [0, n), and points are in
 * the subgroup of G. No function may throw. Several contexts may be open at once, and with
 * `--threads` each is used by a thread of its own. */
#ifndef ECBENCH_PLUGIN_H
#define ECBENCH_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Raised whenever a plug-in must be compiled again. */
#define ECBENCH_PLUGIN_VERSION 1

typedef enum ecbench_workload {
  ECBENCH_VARIABLE_BASE = 0,      /* kP */
  ECBENCH_FIXED_BASE = 1,         /* kG */
  ECBENCH_DOUBLE_SCALAR = 2,      /* kP + lQ */
  ECBENCH_FIXED_DOUBLE_SCALAR = 3 /* kG + lQ */
} ecbench_workload;

enum {
  ECBENCH_OK = 0,
  /* Outside what the code accepts, such as k = 0. Allowed for the edge cases only. */
  ECBENCH_DECLINED = 1,
  ECBENCH_ERROR = 2
};

/* y^2 = x^3 + ax + b over GF(p), or y^2 + xy = x^3 + ax^2 + b over GF(2^m).
 * It stays valid until `close`. */
typedef struct ecbench_curve {
  const char* name; /* as `ecbench list curves` spells it, or a user's own */
  int binary;
  size_t field_bytes;
  size_t scalar_bytes;
  size_t modulus_bytes;
  const uint8_t* modulus;   /* p, or the coefficients of the field polynomial */
  const uint8_t* a;         /* field_bytes */
  const uint8_t* b;         /* field_bytes */
  const uint8_t* generator; /* a point */
  const uint8_t* order;     /* scalar_bytes */
  const uint8_t* cofactor;  /* field_bytes */
} ecbench_curve;

/* The answer is always kP + lQ: with a fixed base P is G, and with one scalar l is zero.
 * It stays valid until `unload`. */
typedef struct ecbench_input {
  const uint8_t* k;
  const uint8_t* p;
  const uint8_t* l;
  const uint8_t* q;
} ecbench_input;

/* Zeroed before `open`, which fills in what it likes. The strings are copied at once. */
typedef struct ecbench_notes {
  const char* call;       /* the function that is timed */
  const char* extra_work; /* what that function does besides the multiplication */
  const char* reason;     /* why `open` returned NULL */
  int constant_time;      /* whether the code is written to be constant time */
} ecbench_notes;

typedef struct ecbench_plugin {
  uint32_t interface_version; /* ECBENCH_PLUGIN_VERSION */
  const char* name;           /* what rows and `reference` call it: letters, digits, and . _ + - */
  const char* version;        /* optional: that of your code */

  /* Returns a context, or NULL for a curve or workload that is not supported. */
  void* (*open)(const ecbench_curve* curve, ecbench_workload workload, ecbench_notes* notes);

  /* The timed call: writes the affine point to `out`, and returns one of the codes above.
   * `input` is what `load` returned, or else an ecbench_input. It comes again, so keep it intact.
   */
  int (*multiply)(void* context, const void* input, uint8_t* out);

  /* The rest are optional. */
  void (*close)(void* context);

  /* Builds what depends on G alone, for the two workloads with a fixed base. It is timed as
   * `setup_cycles`, and may be called again. Returns ECBENCH_OK or ECBENCH_ERROR. */
  int (*set_up)(void* context);

  /* Converts an input to your own types, outside the timing. NULL declines the input. */
  void* (*load)(void* context, const ecbench_input* input);
  void (*unload)(void* context, void* loaded);
} ecbench_plugin;

/* The one symbol that a plug-in must define. What it returns must live as long as the process. */
__attribute__((visibility("default"))) const ecbench_plugin* ecbench_get_plugin(void);

/* A plug-in may define this too. Where a cell has a `batch`, it is timed in place of `multiply`, on
 * up to 1,024 inputs at once. It writes their points one after another, and returns as that does.
 */
__attribute__((visibility("default"))) int ecbench_multiply_batch(void* context,
                                                                  const void* const* inputs,
                                                                  size_t count, uint8_t* out);

#ifdef __cplusplus
}
#endif

#endif
