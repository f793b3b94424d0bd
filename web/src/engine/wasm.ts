// The module that Emscripten builds from src/wasm/.

export interface Wasm {
  _request_buffer(bytes: number): number;
  _answer_request(): number;
  lengthBytesUTF8(text: string): number;
  stringToUTF8(text: string, address: number, room: number): void;
  UTF8ToString(address: number): string;
}

export function replyTo(wasm: Wasm, request: string): string {
  const bytes = wasm.lengthBytesUTF8(request);
  wasm.stringToUTF8(request, wasm._request_buffer(bytes), bytes + 1);
  return wasm.UTF8ToString(wasm._answer_request());
}
