// ecbench-network TOPOLOGY NODES BITS_PER_SECOND DELAY_SECONDS
//
// Sends the bytes of ecbench's message over simulated TCP, from node 0 to the node farthest from
// it. Answers with two messages: what arrived, and the simulated time of its last byte.
// A program of its own, because ns-3 is GPL-2.0-only and its version sets the C++ standard.
#include <ns3/config.h>
#include <ns3/data-rate.h>
#include <ns3/inet-socket-address.h>
#include <ns3/internet-stack-helper.h>
#include <ns3/ipv4-address-helper.h>
#include <ns3/ipv4-global-routing-helper.h>
#include <ns3/point-to-point-helper.h>
#include <ns3/simulator.h>
#include <ns3/tcp-socket-factory.h>
#include <ns3/uinteger.h>

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "analysis/host/messages.hpp"

namespace {

using ns3::Ptr;
using ns3::Socket;

/// A star's hub is node 1.
bool linked(const std::string& topology, int nodes, int low, int high) {
  if (topology == "mesh") return true;
  if (topology == "star") return low == 1 || high == 1;
  return high == low + 1 || (topology == "ring" && low == 0 && high == nodes - 1);
}

class Transfer {
 public:
  explicit Transfer(std::vector<std::uint8_t> bytes) : sent_(std::move(bytes)) {}

  void start(Ptr<ns3::Node> from, Ptr<ns3::Node> to) {
    constexpr std::uint16_t port = 5000;
    listener_ = Socket::CreateSocket(to, ns3::TcpSocketFactory::GetTypeId());
    listener_->Bind(ns3::InetSocketAddress(ns3::Ipv4Address::GetAny(), port));
    listener_->Listen();
    listener_->SetAcceptCallback(ns3::MakeNullCallback<bool, Ptr<Socket>, const ns3::Address&>(),
                                 ns3::MakeCallback(&Transfer::accept, this));
    sender_ = Socket::CreateSocket(from, ns3::TcpSocketFactory::GetTypeId());
    sender_->SetSendCallback(ns3::MakeCallback(&Transfer::send, this));
    sender_->Connect(
        ns3::InetSocketAddress(to->GetObject<ns3::Ipv4>()->GetAddress(1, 0).GetLocal(), port));
    send(sender_, 0);
  }

  [[nodiscard]] bool complete() const { return received.size() == sent_.size(); }

  std::vector<std::uint8_t> received;
  double seconds = 0;

 private:
  void send(Ptr<Socket> socket, std::uint32_t /*free*/) {
    while (next_ < sent_.size() && socket->GetTxAvailable() > 0) {
      const auto size = std::min<std::size_t>(sent_.size() - next_, socket->GetTxAvailable());
      const int taken = socket->Send(&sent_[next_], static_cast<std::uint32_t>(size), 0);
      if (taken <= 0) return;
      next_ += taken;
    }
  }

  void accept(Ptr<Socket> socket, const ns3::Address& /*from*/) {
    socket->SetRecvCallback(ns3::MakeCallback(&Transfer::receive, this));
  }

  void receive(Ptr<Socket> socket) {
    while (const Ptr<ns3::Packet> packet = socket->Recv()) {
      const std::uint32_t size = packet->GetSize();
      if (size == 0) break;
      received.resize(received.size() + size);
      packet->CopyData(&received[received.size() - size], size);
    }
    seconds = ns3::Simulator::Now().GetSeconds();
    if (complete()) ns3::Simulator::Stop();
  }

  std::vector<std::uint8_t> sent_;
  std::size_t next_ = 0;
  Ptr<Socket> listener_, sender_;
};

}  // namespace

int main(int count, char** arguments) {
  if (count != 5) {
    std::cerr << "ecbench-network is started by ecbench, for `kind: network`\n";
    return 2;
  }
  const std::string topology = arguments[1];
  const int size = std::stoi(arguments[2]);
  // What fits in an Ethernet frame beside the IP and TCP headers and a time stamp.
  ns3::Config::SetDefault("ns3::TcpSocket::SegmentSize", ns3::UintegerValue(1448));

  ns3::NodeContainer nodes;
  nodes.Create(size);
  ns3::InternetStackHelper().Install(nodes);
  ns3::PointToPointHelper link;
  link.SetDeviceAttribute("DataRate", ns3::DataRateValue(ns3::DataRate(std::stoull(arguments[3]))));
  link.SetChannelAttribute("Delay", ns3::TimeValue(ns3::Seconds(std::stod(arguments[4]))));
  ns3::Ipv4AddressHelper addresses("10.0.0.0", "255.255.255.252");
  for (int low = 0; low < size; ++low) {
    for (int high = low + 1; high < size; ++high) {
      if (!linked(topology, size, low, high)) continue;
      addresses.Assign(link.Install(nodes.Get(low), nodes.Get(high)));
      addresses.NewNetwork();
    }
  }
  ns3::Ipv4GlobalRoutingHelper::PopulateRoutingTables();

  const std::string sent = ecbench::receive_message(STDIN_FILENO).value_or("");
  Transfer transfer({sent.begin(), sent.end()});
  ns3::Simulator::ScheduleNow(&Transfer::start, &transfer, nodes.Get(0),
                              nodes.Get(topology == "ring" ? size / 2 : size - 1));
  ns3::Simulator::Run();
  ns3::Simulator::Destroy();

  if (!transfer.complete()) return 1;
  std::ostringstream seconds;
  seconds << std::setprecision(12) << transfer.seconds;
  ecbench::send_message(STDIN_FILENO, {transfer.received.begin(), transfer.received.end()});
  ecbench::send_message(STDIN_FILENO, seconds.str());
}
