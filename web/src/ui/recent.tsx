import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Link } from "../game";
import { formatLink, titleOf } from "../link";
import { recentLinks } from "../shelf";
import { Button } from "./button";
import { useNavigation } from "./context";
import { counted } from "./words";

const AT_FIRST = 3;

/** The games that were played lately, in this tab or another. */
export function Recent(): JSX.Element | null {
  const { games } = useNavigation();
  const [links, setLinks] = useState(() => recentLinks(games));
  const [showsAll, setShowsAll] = useState(false);
  useLayoutEffect(() => {
    const refresh = (): void => setLinks(recentLinks(games));
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, [games]);

  if (links.length === 0) return null;
  return (
    <section aria-label="Recent games">
      <div class="heading">
        <h2>Recent games</h2>
        {links.length > AT_FIRST && (
          <Button
            label={showsAll ? "Show fewer" : `Show all ${links.length}`}
            onClick={() => setShowsAll(!showsAll)}
          />
        )}
      </div>
      <ul class="recent">
        {links.slice(0, showsAll ? undefined : AT_FIRST).map((link) => (
          <Row key={formatLink(link)} link={link} />
        ))}
      </ul>
    </section>
  );
}

function Row({ link }: { link: Link }): JSX.Element {
  const navigation = useNavigation();
  const [name, setName] = useState<string>();
  useLayoutEffect(
    () => void link.game.show(link).then(({ answer }) => setName(answer?.name)),
    [link],
  );
  return (
    <li>
      <button class="button" onClick={() => navigation.open(link)}>
        {name ?? link.game.title.join("")}{" "}
        <span class="aside">
          {titleOf(link)}, {counted(link.game.progress(link), "move")}
        </span>
      </button>
    </li>
  );
}
