// The module that Emscripten builds from src/wasm/.
declare module "cardsmith-wasm" {
  export default function instantiate(): {
    _request_buffer(bytes: number): number;
    _answer_request(): number;
    lengthBytesUTF8(text: string): number;
    stringToUTF8(text: string, address: number, room: number): void;
    UTF8ToString(address: number): string;
  };
}
