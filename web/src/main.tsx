import { render } from "preact";
import "./theme.css";
import "./page.css";
import { App } from "./app";

const root = document.getElementById("app");
if (root) render(<App />, root);
