import { useLayoutEffect, useState } from "preact/hooks";
import { useAfter, useStateFor } from "../ui/hooks";
import { SLOW_MS, type Engine } from "./client";
import type { Answer, Ask, Fault, Fields, Reply } from "./protocol";

export interface Progress<A extends Ask> {
  /** The answer or the error, once the current request has one. */
  answer?: Answer<A>;
  error?: Fault;
  /** Whether it has been pending for long enough to be worth a Cancel button. */
  slow: boolean;
}

/** Asks whenever the fields change, and stops the work on fields that are no longer wanted. */
export function useReply<A extends Ask>(
  engine: Engine,
  ask: A,
  fields: Fields<A> | false,
): Progress<A> {
  const key = fields && JSON.stringify(fields);
  const [last, setLast] = useState<{ key: string; reply: Reply<A> }>();

  useLayoutEffect(() => {
    if (!key) return undefined;
    const abort = new AbortController();
    void engine
      .ask(ask, JSON.parse(key) as Fields<A>, abort.signal)
      .then((reply) => setLast({ key, reply }));
    return () => {
      abort.abort();
      // An error is not kept, so that asking again tries again.
      setLast((held) => (held?.reply.error ? undefined : held));
    };
  }, [engine, ask, key]);

  const reply = last?.key === key ? last.reply : undefined;
  const pending = key !== false && !reply;
  const [slow, setSlow] = useStateFor<boolean>(pending && key);
  useAfter(SLOW_MS, pending && key, () => setSlow(true));
  return { ...reply, slow: slow === true };
}
