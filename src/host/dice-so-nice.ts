declare global {
  interface ReadyGame {
    /** Present only while Dice So Nice is active. Draw Steel makes the same call in compatibility/dsn.mjs. */
    dice3d?: { showForRoll(roll: Roll.Any, user: User, synchronize: boolean): Promise<boolean> };
  }
}

const LONGEST_ANIMATION_MS = 8000;

/** Shows rolls in 3D on this client alone. Settles when they land, or gives up so that nothing hangs. */
export async function animate(rolls: { roll: Roll.Any; user: User }[]): Promise<void> {
  const landed = Promise.allSettled(rolls.map(async ({ roll, user }) => game.dice3d?.showForRoll(roll, user, false)));
  await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_ANIMATION_MS))]);
}
