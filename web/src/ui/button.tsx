import type { JSX } from "preact";

const ICONS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  redo: "m13 4 4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h4",
  restart: "M4 3v4h4M4.3 7A6.5 6.5 0 1 1 3.5 10.5",
  hint: "M8 18h4M7.5 14.5c0-2.5-3-3-3-7a5.5 5.5 0 0 1 11 0c0 4-3 4.5-3 7z",
  plus: "M10 4v12M4 10h12",
  deck: "M7 2.5h9v12H7zM4 5.5v12h9",
  rules: "M3 6h8m4 0h2M13 3.5v5M3 14h2m4 0h8M7 11.5v5",
  chart: "M3 3v14h14M6 12l3-4 3 2 4-5",
  download: "M10 3v10M6.5 9.5 10 13l3.5-3.5M4 17h12",
  share: "M10 13V3M6.5 6.5 10 3l3.5 3.5M4 11v6h12v-6",
  help: "M6.5 7a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 2.7M10 16.5v.1",
  close: "m5 5 10 10M15 5 5 15",
  first: "M5 4v12M15 4l-7 6 7 6z",
  last: "M15 4v12M5 4l7 6-7 6z",
  back: "m12.5 4-6 6 6 6",
  next: "m7.5 4 6 6-6 6",
  play: "m6 3.5 10 6.5-10 6.5z",
  pause: "M6.5 4v12M13.5 4v12",
};

interface Props {
  label: string;
  onClick: () => void;
  icon?: keyof typeof ICONS;
  /** When the icon stands alone. A screen reader always has the label. */
  bare?: "always" | "narrow" | "short";
  primary?: boolean;
  pressed?: boolean;
  /** An idle button keeps the keyboard's focus, which a disabled one would drop. */
  idle?: boolean;
}

export function Button({ label, onClick, icon, bare, primary, pressed, idle }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      title={bare && label}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
    >
      {icon && (
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      <span class={bare && { always: "spoken", narrow: "wide-only", short: "tall-only" }[bare]}>
        {label}
      </span>
    </button>
  );
}
