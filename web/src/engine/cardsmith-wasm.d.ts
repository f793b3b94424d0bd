declare module "cardsmith-wasm" {
  export default function instantiate(): import("./wasm").Wasm;
}
