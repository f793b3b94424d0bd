import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Link } from "../game";
import { titleOf } from "../link";
import { Button } from "./button";
import { ChooseDeal } from "./choose-deal";
import { OpenDialog, useNavigation } from "./context";
import { Dialog } from "./dialog";
import { Share, type Downloads } from "./share";

const [CHOOSE, SHARE, HELP] = ["Choose a deal", "Share this game", "How to play"];

interface Props extends Downloads {
  link: Link;
  help: ComponentChildren;
  /** What a pasted deal should look like. */
  pasteHint: string;
  /** The game's own settings. */
  children: ComponentChildren;
}

/** The deal's title, and all that every game does with a deal. */
export function Toolbar({ link, help, pasteHint, children, ...downloads }: Props): JSX.Element {
  const navigation = useNavigation();
  const [dialog, setDialog] = useContext(OpenDialog);
  return (
    <div class="toolbar">
      <h1>{titleOf(link)}</h1>
      <div class="settings">{children}</div>
      <div class="actions">
        <Button label="New deal" icon="plus" onClick={() => navigation.dealAnew(link.game)} />
        <Button label="Choose deal" icon="deck" bare="short" onClick={() => setDialog(CHOOSE)} />
        <Button label="Share" icon="share" bare="narrow" onClick={() => setDialog(SHARE)} />
        <Button label={HELP} icon="help" bare="narrow" onClick={() => setDialog(HELP)} />
      </div>
      <Dialog title={CHOOSE}>
        <ChooseDeal {...{ link, pasteHint }} />
      </Dialog>
      <Dialog title={SHARE}>{dialog === SHARE && <Share link={link} {...downloads} />}</Dialog>
      <Dialog title={HELP}>{help}</Dialog>
    </div>
  );
}
