/* What the plug-ins of this folder share. scripts/peers.sh builds them. */
#ifndef ECBENCH_PEERS_GLUE_H
#define ECBENCH_PEERS_GLUE_H

#include <ecbench/plugin.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* One workload on one curve. */
typedef struct Offer {
  const char* curve;
  const char* workload;
  int (*run)(void* context, const void* input, uint8_t* out);
  ecbench_notes notes;
} Offer;

/* Fills in `notes`. NULL when there is no such offer. */
static inline const Offer* find_offer(const Offer* offers, size_t count, const ecbench_task* task,
                                      ecbench_notes* notes) {
  for (const Offer* offer = offers; offer < offers + count; ++offer) {
    if (strcmp(offer->curve, task->known_as) == 0 && strcmp(offer->workload, task->workload) == 0) {
      *notes = offer->notes;
      return offer;
    }
  }
  return NULL;
}

static inline int is_workload(const ecbench_task* task, const char* name) {
  return strcmp(task->workload, name) == 0;
}

static inline int all_zero(const void* bytes, size_t size) {
  for (size_t i = 0; i < size; ++i) {
    if (((const uint8_t*)bytes)[i] != 0) return 0;
  }
  return 1;
}

/* From one byte order to the other. */
static inline void reverse_copy(void* to, const void* from, size_t size) {
  for (size_t i = 0; i < size; ++i) ((uint8_t*)to)[i] = ((const uint8_t*)from)[size - 1 - i];
}

static inline void free_loaded(void* context, void* loaded) {
  (void)context;
  free(loaded);
}

#endif
