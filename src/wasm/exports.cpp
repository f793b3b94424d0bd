// What the worker calls: it writes a request into `request_buffer`, then calls `answer_request`.
// A request goes on the heap because a paste may be far larger than the stack.
#include <cstddef>
#include <string>

#include "wasm/engine.hpp"

namespace {

std::string buffer;

}  // namespace

/// Room for that many bytes of UTF-8 and a final zero.
extern "C" char* request_buffer(std::size_t bytes) {
  buffer.resize(bytes);
  return buffer.data();
}

/// The reply, ended by a zero and valid until the next call of either function.
extern "C" const char* answer_request() {
  static const cardsmith::wasm::Engine engine;
  buffer = engine.reply_to(buffer);
  return buffer.c_str();
}
