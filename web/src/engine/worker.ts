// Hands each message to the C++ engine and posts back its reply.
import instantiate from "cardsmith-wasm";
import { replyTo } from "./wasm";

const wasm = instantiate();

onmessage = ({ data }: MessageEvent<string>): void => postMessage(replyTo(wasm, data));
