import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Link } from "../../game";
import { Button } from "../../ui/button";
import { OpenDialog, useNavigation } from "../../ui/context";
import type { Options } from "./catalogue";
import type { PatiencePlay } from "./link";

interface Props {
  link: Link<PatiencePlay>;
  options: Options;
  /** Set if the engine has refused them. */
  idle: boolean;
}

/** The two ways to take up rules that were chosen in a dialog. */
export function PlayRules({ link, options, idle }: Props): JSX.Element {
  const navigation = useNavigation();
  const [, setDialog] = useContext(OpenDialog);
  const closing = (action: () => void) => (): void => {
    setDialog(undefined);
    action();
  };
  return (
    <>
      <Button
        label="Play a new deal"
        primary
        idle={idle}
        onClick={closing(() => navigation.dealAnew(link.game, { options }))}
      />
      <Button
        label="Keep this deal"
        idle={idle}
        onClick={closing(() => navigation.amend(link.game, { options }))}
      />
    </>
  );
}
