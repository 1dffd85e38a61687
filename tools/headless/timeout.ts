/** How long one frame may take before it counts as endless: 600 times its due, so no busy machine gets near. */
export const TIMEOUT_SECONDS: number = 10;
