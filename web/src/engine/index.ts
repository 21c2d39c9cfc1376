export type { Problem } from "./api.gen";
export { type CallOptions, call, type Method, type RequestOf, type ResponseOf } from "./call";
export { markFirstResult } from "./first-result";
export { type CallState, useCall, watchCall } from "./hooks";
export type { Progress } from "./latest";
export { type Download, downloads } from "./packs";
export { EngineError, problemOf } from "./problems";
export { siteFile } from "./site";
