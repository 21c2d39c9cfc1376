import { render } from "preact";
import { call } from "./engine";
import { lane } from "./engine/lane";
import { keepFile, restoreWork } from "./keep";
import { prepareForOffline } from "./offline";
import { App } from "./shell/App";
import "./startup.css";

async function start() {
  lane.start();
  // For the console, the tests and the benchmark.
  Object.assign(globalThis, { senselab: { call, keepFile } });
  await restoreWork();
  document.getElementById("startup")?.remove();
  render(<App />, document.getElementById("app") as HTMLElement);
  void prepareForOffline();
}

if (!document.documentElement.hasAttribute("data-unsupported")) void start();
