// Lets JSDoc name the spec's schemas, as in `Api.Match`.
export * from "./generated/schemas.js";
export as namespace Api;
