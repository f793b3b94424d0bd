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
    const deal = { number: typed.trim().replace(/^0+(?=\d)/, "") };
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
          inputMode="numeric"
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
