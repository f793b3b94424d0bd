import type { JSX } from "preact";
import type { Proposal } from "../navigation";
import { Button } from "./button";
import { useNavigation } from "./context";
import { counted } from "./words";

export const PROPOSAL = "Change the rules?";

/** Asks before a change of rules takes moves away. */
export function ProposalForm({ from, to }: Proposal): JSX.Element {
  const navigation = useNavigation();
  const [made, kept] = [from.game.progress(from), to.game.progress(to)];
  return (
    <>
      <p>
        {kept > 0
          ? `Under the new rules, you can keep only the first ${kept} of your ${counted(made, "move")}.`
          : `The new rules start this deal again, and your game has ${counted(made, "move")}.`}{" "}
        The game as it is now stays among your recent games, under All games.
      </p>
      <div class="row">
        <Button label="Change the rules" primary onClick={() => navigation.accept({ from, to })} />
        <Button label="Keep my game" onClick={() => navigation.dismiss()} />
      </div>
    </>
  );
}
