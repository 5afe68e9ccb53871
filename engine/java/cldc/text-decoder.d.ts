// Stands in for the package's own types, which would bring all of Node's into the engine.
export const TextDecoder: typeof globalThis.TextDecoder;
