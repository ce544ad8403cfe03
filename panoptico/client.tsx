import "uplot/dist/uPlot.min.css";
import "./static/wall.css";
import "./static/map.css";
import { render } from "preact";
import { Wall } from "./islands/wall.tsx";

render(<Wall />, document.getElementById("wall")!);
