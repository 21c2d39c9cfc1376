export { download } from "./download";
export { FigureExport, TableExport, type TextTable } from "./menus";
