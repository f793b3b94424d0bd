import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Link, PlayDeal } from "../game";
import { opening } from "../link";
import { savedLink } from "../shelf";
import { useSwitch } from "../storage";
import { OpenDialog, useNavigation } from "./context";
import { NumberForm } from "./number-form";
import { PasteForm } from "./paste-form";

export function ChooseDeal({ link, pasteHint }: { link: Link; pasteHint: string }): JSX.Element {
  const navigation = useNavigation();
  const [, setDialog] = useContext(OpenDialog);
  const [winnable, toggleWinnable] = useSwitch("winnable");
  // The number is asked afresh after each deal that is opened.
  const [opened, setOpened] = useState(0);

  const play: PlayDeal = async (game, dealt) => {
    const next = opening(game, dealt, game === link.game ? link : savedLink(game));
    const { error } = await game.show(next);
    if (error) return error;
    setDialog(undefined);
    setOpened(opened + 1);
    navigation.open(next);
    return undefined;
  };

  return (
    <div>
      <NumberForm key={opened} game={link.game} play={play} />
      <PasteForm link={link} hint={pasteHint} play={play} />
      {link.game.decide && (
        <label class="switch">
          <input type="checkbox" checked={winnable} onChange={toggleWinnable} />
          New deal gives only deals that can be won
        </label>
      )}
    </div>
  );
}
