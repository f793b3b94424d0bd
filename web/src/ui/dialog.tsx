import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import "./dialog.css";

interface Props {
  title: string;
  shown: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog. Its children live on while it is closed, so Escape loses nothing typed. */
export function Dialog({ title, shown, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (shown) dialog.current?.showModal();
    else dialog.current?.close();
  }, [shown]);

  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      onClose={shown ? onClose : undefined}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button label="Close" icon="close" bare="always" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
