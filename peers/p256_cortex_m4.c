// A guest with Emil Lenngren's P-256 for the Cortex-M4, whose cycles on a board are published.
// scripts/experiments/model_error.py runs it. Each entry returns 1 when its call succeeded.
#include <stdbool.h>
#include <stdint.h>

#include "p256-cortex-m4.h"

// It lies in the mailbox, and lasts from one entry to the next.
struct State {
  uint32_t x[8], y[8], r[8], s[8];
  uint8_t shared[32];
};

static const uint32_t secret[8] = {0x7f4a7c15, 0x9e3779b9, 0x1ce4e5b9, 0xbf58476d,
                                   0x133111eb, 0x94d049bb, 0x4c957f2d, 0x5851f42d};
static const uint32_t nonce[8] = {0xf767814f, 0x14057b7e, 0xed558ccd, 0xff51afd7,
                                  0x1a85ec53, 0xc4ceb9fe, 0x4f6cdd1d, 0x2545f491};
static const uint8_t digest[32] = "Any thirty-two bytes will serve";

static bool generate_key(struct State* state) { return p256_keygen(state->x, state->y, secret); }

static bool sign(struct State* state) {
  return p256_sign(state->r, state->s, digest, sizeof digest, secret, nonce);
}

static bool verify(struct State* state) {
  return p256_verify(state->x, state->y, digest, sizeof digest, state->r, state->s);
}

static bool agree(struct State* state) {
  return p256_ecdh_calc_shared_secret(state->shared, nonce, state->x, state->y);
}

__attribute__((used, section(".entries"))) static bool (*const entries[])(struct State*) = {
    generate_key, sign, verify, agree};
