// What the whole page shares.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Navigation } from "../navigation";

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = useContext(NavigationContext);
  if (!navigation) throw new Error("this part must be inside the App");
  return navigation;
}

type Title = string | undefined;

/** The title of the dialog that is open, and how to open another or none. */
export const OpenDialog = createContext<[Title, (title: Title) => void]>([undefined, () => null]);

/** The title of the dialog in which a patience is set up. */
export const SET_UP = "Help me with my game";
