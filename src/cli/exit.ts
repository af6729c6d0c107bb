/** Exit codes. A thrown `CrownheadError` gives `badInput`, and commander's errors give `badUsage`. */
export const EXIT = { success: 0, badInput: 1, badUsage: 2 } as const;
