import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { OpenDialog } from "./context";
import { ignoreSecondClick } from "./double-click";
import "./dialog.css";

interface Props {
  title: string;
  children: ComponentChildren;
}

/** A modal dialog. Its children live on while it is closed, so Escape loses nothing typed. */
export function Dialog({ title, children }: Props): JSX.Element {
  const [open, setOpen] = useContext(OpenDialog);
  const shown = open === title;
  const close = (): void => setOpen(undefined);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    ignoreSecondClick();
    if (shown) dialog.current?.showModal();
    else dialog.current?.close();
  }, [shown]);

  return (
    <dialog ref={dialog} aria-label={title} onCancel={close} onClose={shown ? close : undefined}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button label="Close" icon="close" bare="always" onClick={close} />
      </div>
      {children}
    </dialog>
  );
}
