/* The entry points of a plug-in that is written in Go. go_glue.go has the other side. */
#include "_cgo_export.h"
#include "peer.h"

void* ecbench_open_task(const ecbench_task* task, ecbench_notes* notes) {
  return (void*)openTask((ecbench_task*)task, notes);
}

static void close_context(void* context) { release((uintptr_t)context); }

static void* load(void* context, const ecbench_input* input) {
  return (void*)loadInput((uintptr_t)context, (ecbench_input*)input);
}

static void unload(void* context, void* loaded) {
  (void)context;
  release((uintptr_t)loaded);
}

static int run(void* context, const void* loaded, uint8_t* out) {
  (void)context;
  return runLoaded((uintptr_t)loaded, out);
}

const ecbench_plugin* ecbench_get_plugin(void) {
  static const ecbench_plugin plugin = {.interface_version = ECBENCH_PLUGIN_VERSION,
                                        .name = PEER_NAME,
                                        .version = PEER_VERSION,
                                        .multiply = run,
                                        .close = close_context,
                                        .load = load,
                                        .unload = unload};
  return &plugin;
}
