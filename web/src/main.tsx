import "./styles/base.css";
import "./styles/controls.css";
import "./styles/furniture.css";
import { render } from "preact";
import { App } from "./app/App";

render(<App />, document.body.appendChild(document.createElement("div")));
