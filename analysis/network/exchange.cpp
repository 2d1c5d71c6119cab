#include "analysis/network/exchange.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "analysis/baselines/bytes.hpp"
#include "analysis/host/clock.hpp"
#include "analysis/host/process.hpp"
#include "analysis/workloads/common/elgamal.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

/// On the wire, a message is its length in four bytes, and then x and y of every c1 and every c2.
constexpr std::size_t header_bytes = 4;
constexpr std::size_t most_sent_bytes = std::size_t{64} << 20;

std::size_t wire_bytes(const Cell& cell) {
  return header_bytes + message_blocks(cell) * 4 * cell.curve->field_bytes();
}

Ciphertext halves(std::vector<Point>& points) {
  return {std::span(points).first(points.size() / 2), std::span(points).last(points.size() / 2)};
}

Bytes encrypt_all(const Cell& cell, const Inputs& inputs) {
  Multiplier generator(cell.workload->request(cell)), key(cell.workload->request(cell));
  generator.set_up(cell.curve->generator);
  key.set_up(inputs.q.slice(0, 1));
  const Messages messages(cell);
  const std::size_t blocks = message_blocks(cell);
  std::vector<Point> points(2 * blocks);
  Bytes wire;
  const auto append = [&](const Bytes& bytes) {
    wire.insert(wire.end(), bytes.begin(), bytes.end());
  };
  for (int i = 0; i < cell.options->network.messages; ++i) {
    const auto nonces = inputs.k.slice(i * blocks % (inputs.k.size() - blocks), blocks);
    elgamal_encrypt(generator, key, messages[i], block_bytes(cell), nonces, halves(points));
    append(big_endian(cell.at(message_axis), header_bytes));
    for (const Point& point : points) append(point_bytes(point, *cell.curve));
  }
  return wire;
}

/// The receiver uses the `auto` algorithm, so rows differ only in their sender.
bool decrypts_to_messages(const Cell& cell, const Inputs& inputs, const Bytes& wire) {
  const int count = cell.options->network.messages;
  if (wire.size() != count * wire_bytes(cell)) return false;
  Multiplier receiver({.curve = cell.curve, .coordinates = cell.curve->form->usual_system});
  const Messages messages(cell);
  const std::size_t size = cell.curve->field_bytes();
  const std::uint8_t* next = wire.data();
  const auto take = [&](std::size_t bytes) {
    return from_big_endian((next += bytes) - bytes, bytes);
  };
  std::vector<Point> points(2 * message_blocks(cell));
  Bytes plain(cell.at(message_axis));
  for (int i = 0; i < count; ++i) {
    if (take(header_bytes) != plain.size()) return false;
    for (Point& point : points)
      point = {to_field_integer(take(size)), to_field_integer(take(size))};
    elgamal_decrypt(receiver, inputs.secret(0), halves(points), block_bytes(cell), plain);
    if (!std::ranges::equal(plain, messages[i])) return false;
  }
  return true;
}

struct Delivery {
  Bytes received;
  double simulated_seconds = 0;
  double host_seconds = 0;
};

Delivery simulate(const std::filesystem::path& simulator, const NetworkModel& model,
                  const Bytes& sent) {
  const double start = now();
  const Child child({simulator, model.topology, std::to_string(model.nodes),
                     std::to_string(model.bits_per_second),
                     fmt::format("{}", model.delay_seconds)});
  send_message(child.channel(), {sent.begin(), sent.end()});
  const auto received = receive_message(child.channel());
  const auto seconds = receive_message(child.channel());
  if (!received || !seconds) throw Broken("the simulated network did not deliver the messages");
  return {{received->begin(), received->end()}, std::stod(*seconds), now() - start};
}

}  // namespace

std::vector<std::string> topologies() { return {"line", "ring", "star", "mesh"}; }

std::uint64_t parse_rate(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  std::string unit = lower_case(text.substr(end - text.data()));
  std::erase(unit, ' ');
  double scale = 1;
  for (const char* known : {"bps", "kbps", "mbps", "gbps"}) {
    const double rate = number * scale;
    if (error == std::errc{} && unit == known && rate >= 1e3 && rate <= 1e12) {
      return static_cast<std::uint64_t>(rate);
    }
    scale *= 1000;
  }
  throw InputError(in_quotes(text) + " is not a rate from 1kbps to 1000Gbps, such as 5Mbps");
}

void exchange_messages(Row& row, const Cell& cell, const Inputs& inputs) {
  const std::filesystem::path simulator = own_executable().replace_filename("ecbench-network");
  if (!std::filesystem::exists(simulator)) {
    throw Missing("no ecbench-network beside ecbench: install libns3-dev and build again", "ns-3");
  }
  const NetworkModel& model = cell.options->network;
  if (model.messages * wire_bytes(cell) > most_sent_bytes) {
    throw OverLimit("the ciphertexts are over the simulator's limit of 64 MiB");
  }
  Cell on_model = cell;
  on_model.curve = cell.workload->plan(cell).model.curve;
  const Bytes sent = encrypt_all(on_model, inputs.for_cell(cell));
  const Delivery delivery = simulate(simulator, model, sent);
  if (!decrypts_to_messages(on_model, inputs.for_cell(cell), delivery.received)) {
    throw WrongAnswer("what arrived does not decrypt to the messages");
  }
  row.set(field::sent_bytes, sent.size())
      .set(field::network_seconds, delivery.simulated_seconds)
      .set(field::simulator_seconds, delivery.host_seconds);
  const auto number = [&](FieldKey<double> key) { return row.get(key).value_or(NAN); };
  const double each = number(field::ns) * 1e-9;
  const double set_up = each * number(field::setup_cycles) / number(field::cycles);
  const double encryption = set_up + model.messages * each;
  row.set(field::setup_seconds, set_up)
      .set(field::encryption_seconds, encryption)
      .set(field::total_seconds, encryption + delivery.simulated_seconds);
}

}  // namespace ecbench
