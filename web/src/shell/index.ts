export { presenting, type Shortcut, useShortcuts } from "./presentation";
export { navigate, route, routePart, type View } from "./route";
