// How ecbench talks to every child process, over a socket: a message is its length in decimal, a
// newline, and its bytes. The emulator and the simulator include this too, the latter as C++17.
#pragma once

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace ecbench {

inline bool read_exactly(int descriptor, char* bytes, std::size_t size,
                         const std::function<void()>& waiting) {
  constexpr int patience_ms = 100;
  while (size > 0) {
    pollfd wanted{descriptor, POLLIN, 0};
    if (poll(&wanted, 1, patience_ms) <= 0) {
      if (waiting) waiting();
      continue;
    }
    const ssize_t got = read(descriptor, bytes, size);
    if (got <= 0) return false;
    bytes += got;
    size -= got;
  }
  return true;
}

/// False when the other end is gone.
inline bool send_message(int descriptor, const std::string& message) {
  const std::string framed = std::to_string(message.size()) + '\n' + message;
  for (std::string_view rest = framed; !rest.empty();) {
    const ssize_t sent = send(descriptor, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) rest.remove_prefix(sent);
  }
  return true;
}

/// Nothing at the end of the stream, or for anything but a message. `waiting` is called now and
/// then while none has come, and may throw.
inline std::optional<std::string> receive_message(int descriptor,
                                                  const std::function<void()>& waiting = {}) {
  constexpr std::size_t longest = std::size_t{1} << 30;
  std::size_t size = 0;
  for (char digit = '0'; digit != '\n';) {
    size = 10 * size + (digit - '0');
    if (digit < '0' || digit > '9' || size > longest) return std::nullopt;
    if (!read_exactly(descriptor, &digit, 1, waiting)) return std::nullopt;
  }
  std::string message(size, '\0');
  if (!read_exactly(descriptor, message.data(), size, waiting)) return std::nullopt;
  return message;
}

}  // namespace ecbench
