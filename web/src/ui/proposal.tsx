import type { JSX } from "preact";
import type { Proposal } from "../navigation";
import { Button } from "./button";
import { useNavigation } from "./context";
import { counted } from "./words";

export const PROPOSAL = "Make this change?";

/** Asks before a change takes moves away. */
export function ProposalForm({ from, to }: Proposal): JSX.Element {
  const navigation = useNavigation();
  const [made, kept] = [from.game.progress(from), to.game.progress(to)];
  return (
    <>
      <p>
        {kept > 0
          ? `After it, you can keep only the first ${kept} of your ${counted(made, "move")}.`
          : `It starts this deal again, and your game has ${counted(made, "move")}.`}{" "}
        The game as it is now stays among your recent games, under All games.
      </p>
      <div class="row">
        <Button label="Make the change" primary onClick={() => navigation.accept({ from, to })} />
        <Button label="Keep my game" onClick={() => navigation.dismiss()} />
      </div>
    </>
  );
}
