// The socket between the judge and its launcher. Both ends are the same program, so plain data
// goes as its bytes.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include "judge/descriptor.hpp"

namespace cardsmith::judge {

class ChannelClosed : public std::runtime_error {
 public:
  ChannelClosed() : std::runtime_error("the process that starts solutions was killed") {}
};

/// Every call waits as long as it must, and throws ChannelClosed if the other end has gone.
class Channel {
 public:
  Channel() = default;
  static std::pair<Channel, Channel> open();

  int number() const { return socket_.number(); }

  template <class Plain>
  void send(const Plain& value) const {
    static_assert(std::is_trivially_copyable_v<Plain>);
    send_bytes(&value, sizeof value);
  }
  template <class Plain>
  Plain receive() const {
    Plain value{};
    receive_bytes(&value, sizeof value);
    return value;
  }

  void send_text(const std::string& text) const;
  std::string receive_text() const;

  void send_descriptor(const Descriptor& descriptor) const;
  Descriptor receive_descriptor() const;

 private:
  explicit Channel(int socket) : socket_(socket) {}
  void send_bytes(const void* from, std::size_t size) const;
  void receive_bytes(void* into, std::size_t size) const;

  Descriptor socket_;
};

}  // namespace cardsmith::judge
