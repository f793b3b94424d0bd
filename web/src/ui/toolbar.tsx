import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Link } from "../game";
import { titleOf } from "../link";
import { chosenDifficulty, DIFFICULTIES } from "../new-deal";
import { remember } from "../storage";
import { Button } from "./button";
import { Choice } from "./choice";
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
  const [difficulty, setDifficulty] = useState(chosenDifficulty);
  const difficulties = link.game.decide && (
    <Choice
      label="Difficulty of new deals"
      options={DIFFICULTIES}
      value={difficulty}
      onChange={(other) => {
        remember("difficulty", other);
        setDifficulty(other);
      }}
    />
  );
  return (
    <div class="toolbar">
      <h1>{titleOf(link)}</h1>
      <div class="settings">{children}</div>
      <div class="actions">
        <Button label="New deal" icon="plus" onClick={() => navigation.dealAnew(link.game)} />
        {difficulties}
        <Button label="Choose deal" icon="deck" bare="narrow" onClick={() => setDialog(CHOOSE)} />
        <Button label="Share" icon="share" bare="narrow" onClick={() => setDialog(SHARE)} />
        <Button label={HELP} icon="help" bare="narrow" onClick={() => setDialog(HELP)} />
      </div>
      <Dialog title={CHOOSE}>
        <ChooseDeal {...{ link, pasteHint }} />
        {dialog === CHOOSE && difficulties && (
          <label class="switch">Difficulty of new deals {difficulties}</label>
        )}
      </Dialog>
      <Dialog title={SHARE}>{dialog === SHARE && <Share link={link} {...downloads} />}</Dialog>
      <Dialog title={HELP}>{help}</Dialog>
    </div>
  );
}
