export { FileButton } from "./FileButton";
export { keepPicked, useDrop } from "./files";
export { ReadingProblem } from "./ReadingProblem";
export { SourceInput } from "./SourceInput";
export { heldSchema, type Source, sourceSchema, withLabel, withMark } from "./source";
export { TextOrFile } from "./TextOrFile";
