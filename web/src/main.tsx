import { render } from "preact";
import "./theme.css";
import "./page.css";
import { App } from "./app";
import { GAMES } from "./games/list";
import { Navigation } from "./navigation";

const root = document.getElementById("app");
if (root) {
  const navigation: Navigation = new Navigation(GAMES, (state) =>
    render(<App navigation={navigation} {...state} />, root),
  );
  addEventListener("hashchange", () => navigation.followAddress());
  navigation.followAddress();
}
