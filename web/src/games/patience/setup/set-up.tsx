// "Help me with my game": a position is set up by tapping its places and cards.
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { dealer } from "../../../engine/client";
import { useReply } from "../../../engine/use-reply";
import type { Shown } from "../../../game";
import { face } from "../../../ui/cards";
import { Choice } from "../../../ui/choice";
import { OpenDialog, SET_UP } from "../../../ui/context";
import { Dialog } from "../../../ui/dialog";
import { useOnChange } from "../../../ui/hooks";
import type { Entry } from "../catalogue";
import { RANKS } from "../coach/card-picker";
import type { PatiencePlay } from "../link";
import type { Table } from "../protocol";
import { RulesMenu } from "../rules";
import { anyDeal, emptyTable, tableAsSeen, type Draft } from "./draft";
import { Editor } from "./editor";
import { onward, type Editing } from "./edits";
import "./set-up.css";

const STARTS = {
  "": "Start from…",
  deal: "A new deal",
  empty: "An empty table",
  seen: "This table",
};

interface Props {
  entry: Entry;
  shown: Shown<PatiencePlay, Table>;
}

/** The draft lives on while the dialog is closed. */
export function SetUp({ entry, shown: { link, view } }: Props): JSX.Element {
  const [dialog] = useContext(OpenDialog);
  const isOpen = dialog === SET_UP;
  const [options, setOptions] = useState(link.options);
  const [editing, setEditing] = useState<Editing & { from: Table }>();
  const start = { deal: { number: "1" }, options, moves: "", undone: "" };
  const model = useReply(dealer, `${entry.name}.table`, isOpen && start).answer;

  function begin(kind: keyof typeof STARTS): void {
    if (!model) return;
    const fits = kind === "seen" && JSON.stringify(options) === JSON.stringify(link.options);
    const draft = fits
      ? tableAsSeen(model, view)
      : (kind === "empty" ? emptyTable : anyDeal)(model);
    setEditing({
      ...onward({ draft, at: model.stacks.findIndex(({ y }) => y >= 0), index: 0 }),
      from: view,
    });
  }
  const amend = (part: Partial<Draft>): void =>
    setEditing(editing && { ...editing, draft: { ...editing.draft, ...part } });

  // A real game that has moved on is edited as it now stands.
  useOnChange(isOpen && model, () => {
    if (!isOpen || !model) return;
    if (view.isReal && editing?.from !== view) begin("seen");
    else if (editing?.draft.model.text === model.text) amend({ model });
    else begin("deal");
  });

  const { draft } = editing ?? {};
  const passes = Array.from({ length: draft?.model.passes ?? 0 }, (_, i) => String(i + 1));
  return (
    <Dialog title={SET_UP}>
      {isOpen && editing && draft && (
        <Editor
          link={{ ...link, options }}
          editing={editing}
          edit={(next) => setEditing({ ...next, from: editing.from })}
          close={() => setEditing(undefined)}
        >
          <Choice label="Start from" options={STARTS} value="" onChange={begin} />
          <RulesMenu {...{ entry, options }} onChange={setOptions} />
          {passes.length > 1 && (
            <Choice
              label="Pass"
              options={Object.fromEntries(passes.map((it) => [it, `Pass ${it}`]))}
              value={String(draft.pass)}
              onChange={(pass) => amend({ pass: Number(pass) })}
            />
          )}
          {draft.model.base && (
            <Choice
              label="The rank that starts each home"
              options={Object.fromEntries(
                ["", ...RANKS].map((it) => [`r${it}`, `Base ${face(it) || "?"}`]),
              )}
              value={`r${draft.base}`}
              onChange={(rank) => amend({ base: rank.slice(1) })}
            />
          )}
        </Editor>
      )}
    </Dialog>
  );
}
