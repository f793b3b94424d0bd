// The native program, which the page must agree with.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const fromRoot = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const example = (game: string): string =>
  readFileSync(fromRoot(`examples/${game}.txt`), "utf8");

function run(
  command: string,
  input: string,
): { stdout: string; stderr: string; status: number | null } {
  return spawnSync(fromRoot("build/cardsmith"), command.split(" "), { input, encoding: "utf8" });
}

export function native(command: string, input = ""): string {
  const { stdout, stderr, status } = run(command, input);
  if (status !== 0) throw new Error(`cardsmith ${command}: ${stderr}`);
  return stdout;
}

/** The name of every game that the program has. */
export const allGames = (): string[] => native("games").match(/(?<=^ {2})[a-z-]+/gm) ?? [];

export function nativeError(
  game: string,
  input: string,
): { line: string; column: string; cause: string } {
  const [, line, column, cause] =
    /:(\d+):(\d+): (.*)/.exec(run(`${game} solve`, input).stderr) ?? [];
  if (!line || !column || !cause) throw new Error("the program found no error");
  return { line, column, cause };
}

export function solveHelani(
  options: string,
  input = "",
): { cards: number; cost: number; path: string[] } {
  return JSON.parse(native(`helani solve --json ${options}`, input)) as ReturnType<
    typeof solveHelani
  >;
}

export function solveClock(options: string): {
  exposed: number;
  last: string;
  won: boolean;
  draw?: string | null;
} {
  return JSON.parse(native(`clock solve --json ${options}`)) as ReturnType<typeof solveClock>;
}

export function solvePatience(
  game: string,
  options: string,
): { result: string; left: number | null; moves: string[] } {
  return JSON.parse(native(`${game} solve --json ${options}`)) as ReturnType<typeof solvePatience>;
}

/** `solve` or `explain`, after some moves. */
export function after(command: string, moves: string[]): unknown {
  const words = [...command.split(" "), "--json", "--after", moves.join(" ")];
  return JSON.parse(execFileSync(fromRoot("build/cardsmith"), words, { encoding: "utf8" }));
}

export interface Advice {
  move: string | null;
  options: { move: string; chance: number }[];
}

/** `game` may be followed by options. */
export function advise(game: string, board = ""): Advice {
  return JSON.parse(native(game.replace(/^\S+/, "$& advise --json"), board)) as Advice;
}
