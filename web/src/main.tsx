import "./styles/base.css";
import "./styles/controls.css";
import "./styles/furniture.css";
import { render } from "preact";
import { App } from "./app/App";
import { guardGestures } from "./input/gestures";

guardGestures();
render(<App />, document.body.appendChild(document.createElement("div")));
