/** The most that is rendered at once. A note starts within so many samples of its time. */
export const BLOCK_SAMPLES = 128;
