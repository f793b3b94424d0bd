#include "judge/channel.hpp"

#include <sys/socket.h>

#include <cstring>

namespace cardsmith::judge {
namespace {

/// The count of bytes that a call moved, which is never none.
template <class Call>
std::size_t transferred(Call call) {
  while (true) {
    const ssize_t count = call();
    if (count > 0) return count;
    if (count == 0 || errno != EINTR) throw ChannelClosed();
  }
}

/// One byte with room for a descriptor beside it.
struct Envelope {
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{};

  Envelope() {
    message.msg_iov = &data;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = control.size();
  }
};

}  // namespace

std::pair<Channel, Channel> Channel::open() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open a socket");
  }
  return {Channel(ends[0]), Channel(ends[1])};
}

void Channel::send_bytes(const void* from, std::size_t size) const {
  for (std::size_t done = 0; done < size;) {
    done += transferred([&] {
      return ::send(number(), static_cast<const char*>(from) + done, size - done, MSG_NOSIGNAL);
    });
  }
}

void Channel::receive_bytes(void* into, std::size_t size) const {
  for (std::size_t done = 0; done < size;) {
    done +=
        transferred([&] { return read(number(), static_cast<char*>(into) + done, size - done); });
  }
}

void Channel::send_text(const std::string& text) const {
  send(text.size());
  send_bytes(text.data(), text.size());
}

std::string Channel::receive_text() const {
  std::string text(receive<std::size_t>(), '\0');
  receive_bytes(text.data(), text.size());
  return text;
}

void Channel::send_descriptor(const Descriptor& descriptor) const {
  Envelope envelope;
  cmsghdr* const header = CMSG_FIRSTHDR(&envelope.message);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  header->cmsg_len = CMSG_LEN(sizeof(int));
  const int sent = descriptor.number();
  std::memcpy(CMSG_DATA(header), &sent, sizeof sent);
  transferred([&] { return sendmsg(number(), &envelope.message, MSG_NOSIGNAL); });
}

Descriptor Channel::receive_descriptor() const {
  Envelope envelope;
  transferred([&] { return recvmsg(number(), &envelope.message, 0); });
  const cmsghdr* const header = CMSG_FIRSTHDR(&envelope.message);
  if (header == nullptr) throw ChannelClosed();
  int received = -1;
  std::memcpy(&received, CMSG_DATA(header), sizeof received);
  return Descriptor(received);
}

}  // namespace cardsmith::judge
