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
import { FIRST_RULES, OWN_GAME, type Entry, type Options } from "./catalogue";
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
  const { usual } = entry;
  const isOwn = entry === OWN_GAME;
  const title = isOwn ? "Edit the rules" : "House rules";
  const hasDialog = Object.keys(usual).length > 0;

  // Someone who has not yet written a game has come to write one.
  useOnChange(entry, () => {
    if (
      isOwn &&
      "number" in link.deal &&
      link.options.rules === FIRST_RULES &&
      !link.game.progress(link)
    )
      setDialog(title);
  });

  return (
    <>
      <RulesMenu
        entry={entry}
        options={link.options}
        onChange={(options) => navigation.amend(link.game, { options })}
      />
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

/** The option that people change most often, if the game has one. */
export function RulesMenu(props: {
  entry: Entry;
  options: Options;
  onChange: (options: Options) => void;
}): JSX.Element | null {
  const { entry, options, onChange } = props;
  if (!entry.menu) return null;
  const { field, choices } = entry.menu;
  const value = options[field] ?? "";
  return (
    <Choice
      label="Rules"
      options={{ [value]: `${capitalised(field)} ${value}`, ...choices }}
      value={value}
      onChange={(other) => onChange({ ...options, [field]: other })}
    />
  );
}
