import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, PlayDeal } from "../game";

interface Props {
  game: Game;
  play: PlayDeal;
}

export function NumberForm({ game, play }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    // PySolFC shows "#ms12". One spelling for each deal keeps titles and links tidy.
    const number = typed
      .toLowerCase()
      .replace(/^[\s#]*(ms)?[1-9]\d{0,2}([,._'\s]\d{3})+\s*$/, (all) =>
        all.replace(/[,._'\s]/g, ""),
      )
      .replace(/^[\s#]*(ms)?0*(\d+)\s*$/, "$1$2");
    setProblem((await play(game, { deal: { number } }))?.cause);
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
          onFocus={(event) => event.currentTarget.select()}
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
