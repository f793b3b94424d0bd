import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dealt, Link, Navigation } from "../game";
import { anyDeal, opening, titleOf } from "../link";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { NumberForm } from "./number-form";
import { PasteForm } from "./paste-form";
import { Share, type Downloads } from "./share";

interface Props extends Downloads {
  link: Link;
  open: Navigation["open"];
  help: ComponentChildren;
  /** The game's own setting. */
  children: ComponentChildren;
}

/** The deal's title, and all that every game does with a deal. */
export function Toolbar({ link, open, help, children, ...downloads }: Props): JSX.Element {
  const [dialog, setDialog] = useState<"choose" | "share" | "help">();
  const close = (): void => setDialog(undefined);
  const deal = (dealt: Dealt): void => {
    close();
    open(opening(link, dealt));
  };

  return (
    <div class="toolbar">
      <h1>{titleOf(link)}</h1>
      {children}
      <div class="actions">
        <Button label="New deal" icon="plus" onClick={() => deal(anyDeal())} />
        <Button label="Choose deal" icon="deck" onClick={() => setDialog("choose")} />
        <Button label="Share" icon="share" bare="narrow" onClick={() => setDialog("share")} />
        <Button label="How to play" icon="help" bare="narrow" onClick={() => setDialog("help")} />
      </div>
      <Dialog title="Choose a deal" shown={dialog === "choose"} onClose={close}>
        <NumberForm game={link.game} onDeal={deal} />
        <PasteForm game={link.game} onDeal={deal} />
      </Dialog>
      <Dialog title="Share this game" shown={dialog === "share"} onClose={close}>
        {dialog === "share" && <Share link={link} {...downloads} />}
      </Dialog>
      <Dialog title="How to play" shown={dialog === "help"} onClose={close}>
        {help}
      </Dialog>
    </div>
  );
}
