// Finds what is still sound in a damaged link.
import type { Game, Link } from "./game";
import { attempt, opening, readDeal } from "./link";
import { FieldReader, writeFields } from "./link-fields";

export interface Salvage {
  game?: Game;
  /** The deal, with as much of its settings and moves as the engine accepts. */
  link?: Link;
  /** Whether that is more than the opening under the usual rules. */
  hasPlay?: boolean;
}

/** In a link that was cut, the last value may be cut too: 811506 must not pass for deal 811. */
function uncutFields(hash: string, { lists }: Game["format"]): URLSearchParams {
  const fields = new URLSearchParams(hash.slice(1));
  const [name, value] = [...fields].at(-1) ?? [];
  if (fields.has("v") || hash.endsWith("&") || !name || !value) return fields;
  const separator = lists[name];
  const end = separator ? value.lastIndexOf(separator) : -1;
  if (end > 0) fields.set(name, value.slice(0, end));
  else fields.delete(name);
  return fields;
}

/** The greatest count up to `most` that passes. All below it must pass too. */
async function greatest(
  most: number,
  passes: (count: number) => Promise<boolean>,
): Promise<number> {
  let least = 0;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (await passes(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}

export async function salvage(hash: string, games: readonly Game[]): Promise<Salvage> {
  const named = new URLSearchParams(hash.slice(1)).get("game");
  const game = games.find(({ name }) => name === named);
  if (!game) return {};
  const { format } = game;
  const fields = uncutFields(hash, format);
  const deal = attempt(() => readDeal(new FieldReader(`#${fields.toString()}`), game)).answer;
  if (!deal) return { game };

  const start = opening(game, { deal, title: fields.get("title") ?? undefined });
  const linkWith = async (values: Record<string, string>): Promise<Link | undefined> => {
    const play = attempt(() => format.readPlay(new FieldReader(writeFields(values)))).answer;
    return play && (await game.show({ ...start, ...play })).answer?.link;
  };
  const names = Object.keys(format.writePlay(start));
  // Some settings are allowed only together, so first they are all tried at once.
  const settings = Object.fromEntries(
    [...fields].filter(([name]) => names.includes(name) && !format.lists[name]),
  );
  const kept = (await linkWith(settings)) ? settings : {};
  for (const name of names.filter((each) => !(each in kept))) {
    const [value, separator] = [fields.get(name), format.lists[name]];
    const items = value === null ? [] : separator ? value.split(separator) : [value];
    const first = (count: number): string => items.slice(0, count).join(separator);
    const passes = async (count: number): Promise<boolean> =>
      (await linkWith({ ...kept, [name]: first(count) })) !== undefined;
    const count = await greatest(items.length, passes);
    kept[name] = first(count);
    // What follows the damage was meant for another game.
    if (count < items.length) break;
  }
  return { game, link: await linkWith(kept), hasPlay: Object.values(kept).some(Boolean) };
}
