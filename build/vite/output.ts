/** Vite would make every top-level `const` a `var`, which the engine cannot take for a constant in a hot loop. */
export const KEEPING_CONSTANTS = { topLevelVar: false };
