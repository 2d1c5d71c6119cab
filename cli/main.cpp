#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

#include "cli/base/files.hpp"
#include "cli/command_line.hpp"
#include "core/base/errors.hpp"

namespace {

int fail(const char* message, ecbench::Exit status) {
  std::fflush(stdout);
  std::fprintf(stderr, "ecbench: error: %s\n", message);
  return static_cast<int>(status);
}

void on_interrupt(int /*number*/) { std::_Exit(static_cast<int>(ecbench::Exit::interrupted)); }

}  // namespace

int main(int argc, char** argv) {
  using namespace ecbench;
  // A reader that goes away, as `head` does, ends us silently. A file-size limit is a write error.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  // A sweep replaces this handler, to save its rows. A background job keeps ignoring Ctrl-C.
  if (std::signal(SIGINT, on_interrupt) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  try {
    const auto command = parse_command_line({argv + 1, argv + argc});
    const Exit status = command ? command->run() : Exit::success;
    print({});  // reports what could not be written
    return static_cast<int>(status);
  } catch (const Broken& error) {
    return fail(error.what(), Exit::bad_input);
  } catch (const CheckFailed& error) {
    return fail(error.what(), Exit::check_failed);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", Exit::bad_input);
  } catch (const std::exception& error) {
    return fail(error.what(), Exit::bad_input);
  }
}
