// Hands each message to the C++ engine and posts back its reply.
import instantiate from "cardsmith-wasm";

const wasm = instantiate();

onmessage = ({ data: request }: MessageEvent<string>): void => {
  const bytes = wasm.lengthBytesUTF8(request);
  wasm.stringToUTF8(request, wasm._request_buffer(bytes), bytes + 1);
  postMessage(wasm.UTF8ToString(wasm._answer_request()));
};
