import { render } from "preact";
import { App } from "./view/app.tsx";

document.getElementById("unstarted")?.remove();
render(<App />, document.body);
