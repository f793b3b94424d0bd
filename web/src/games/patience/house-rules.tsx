import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealer } from "../../engine/client";
import { useReply } from "../../engine/use-reply";
import type { Link } from "../../game";
import { Button } from "../../ui/button";
import { capitalised } from "../../ui/words";
import type { Options } from "./catalogue";
import type { PatiencePlay } from "./link";
import { PlayRules } from "./play-rules";

interface Props {
  link: Link<PatiencePlay>;
  usual: Options;
}

/** A menu for each of the game's options. Nothing changes until the player says so. */
export function HouseRules({ link, usual }: Props): JSX.Element {
  const [options, setOptions] = useState(link.options);
  const ask = `${link.game.name}.rules` as const;
  const menus = useReply(dealer, ask, { options: usual }).answer?.menus ?? [];
  const { error } = useReply(dealer, ask, { options });
  return (
    <>
      <div class="house-rules">
        {menus.map(({ field, about, values }) => (
          <label key={field} class={options[field] === usual[field] ? undefined : "changed"}>
            {about}
            <select
              value={options[field]}
              onChange={(event) => setOptions({ ...options, [field]: event.currentTarget.value })}
            >
              {[...new Set([...values, usual[field], options[field]])].map((value = "") => (
                <option key={value} value={value}>
                  {capitalised(value.replaceAll("-", " "))}
                  {value === usual[field] && " (usual)"}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <div class="footer">
        <p class="problem" role="alert">
          {error && `${capitalised(error.cause)}.`}
        </p>
        <div class="row">
          <PlayRules {...{ link, options }} idle={error !== undefined} />
          <Button label="Usual rules" onClick={() => setOptions(usual)} />
        </div>
      </div>
    </>
  );
}
