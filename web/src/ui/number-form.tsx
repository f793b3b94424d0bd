import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dealt, Game } from "../game";

interface Props {
  game: Game;
  onDeal: (dealt: Dealt) => void;
}

export function NumberForm({ game, onDeal }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    // PySolFC shows "#ms12". One spelling for each deal keeps titles and links tidy.
    const number = typed.toLowerCase().replace(/^[\s#]*(ms)?0*(\d+)\s*$/, "$1$2");
    const deal = { number };
    const { error } = await game.checkDeal(deal);
    setProblem(error?.cause);
    if (!error) onDeal({ deal });
  }

  return (
    <form onSubmit={(event) => void submit(event)}>
      <label for="number">Deal number</label>
      <div class="row">
        <input
          id="number"
          autocapitalize="off"
          autocomplete="off"
          autofocus
          required
          value={typed}
          aria-invalid={problem !== undefined}
          aria-describedby="number-problem"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button primary">Play this number</button>
      </div>
      <p id="number-problem" class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}
