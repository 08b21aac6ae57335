/** The open sidebar, with its column of tabs. */
export const SIDEBAR_WIDTH = 350;

/**
 * The default position of a wide sheet. Foundry centres a window, and on a laptop's screen that hides the buttons of
 * the card that the sheet has just posted.
 */
export function clearOfChat(width: number, height: number): { width: number; height: number; left?: number } {
  const spare = window.innerWidth - width;
  return { width, height, ...(spare / 2 < SIDEBAR_WIDTH && { left: Math.max(0, spare - SIDEBAR_WIDTH) }) };
}
