// Choosing a game's rules: the menu beside the table, and the dialog with all of them.
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Link } from "../../game";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/choice";
import { OpenDialog, useNavigation } from "../../ui/context";
import { Dialog } from "../../ui/dialog";
import { useOnChange } from "../../ui/hooks";
import { capitalised } from "../../ui/words";
import { FIRST_RULES, OWN_GAME, type Entry } from "./catalogue";
import { HouseRules } from "./house-rules";
import type { PatiencePlay } from "./link";
import { RulesEditor } from "./rules-editor";
import "./rules.css";

interface Props {
  entry: Entry;
  link: Link<PatiencePlay>;
}

export function Rules({ entry, link }: Props): JSX.Element {
  const navigation = useNavigation();
  const [dialog, setDialog] = useContext(OpenDialog);
  const { menu, usual } = entry;
  const isOwn = entry === OWN_GAME;
  const title = isOwn ? "Edit the rules" : "House rules";
  const hasDialog = Object.keys(usual).length > 0;

  // Someone who has not yet written a game has come to write one.
  useOnChange(entry, () => {
    if (isOwn && link.options.rules === FIRST_RULES && !link.game.progress(link)) setDialog(title);
  });

  const value = link.options[menu?.field ?? ""] ?? "";
  return (
    <>
      {menu && (
        <Choice
          label="Rules"
          options={{ [value]: `${capitalised(menu.field)} ${value}`, ...menu.choices }}
          value={value}
          onChange={(other) =>
            navigation.changeRules(link.game, { options: { ...link.options, [menu.field]: other } })
          }
        />
      )}
      {hasDialog && (
        <>
          <Button label={title} icon="rules" bare="narrow" onClick={() => setDialog(title)} />
          <Dialog title={title}>
            {isOwn ? (
              <RulesEditor key={link.options.rules} link={link} />
            ) : (
              dialog === title && <HouseRules link={link} usual={usual} />
            )}
          </Dialog>
        </>
      )}
    </>
  );
}
