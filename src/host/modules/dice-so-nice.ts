declare global {
  interface ReadyGame {
    /** Present only while Dice So Nice is active. Draw Steel makes the same call in compatibility/dsn.mjs. */
    dice3d?: {
      showForRoll(
        roll: Roll.Any,
        user: User,
        synchronize: boolean,
        whisper: string[] | null,
        blind: boolean,
        messageId: string | null,
        speaker: ChatMessage.SpeakerData | null,
      ): Promise<boolean>;
    };
  }
}

const LONGEST_ANIMATION_MS = 8000;

/** The user gives the dice their look, unless the speaker's actor has a look or an option of its own. */
export interface Animation {
  roll: Roll.Any;
  user: User;
  speaker: ChatMessage.SpeakerData | null;
}

/** Shows rolls in 3D on this client alone. Settles when they land, or gives up so that nothing hangs. */
export async function animate(rolls: Animation[]): Promise<void> {
  const landed = Promise.allSettled(
    rolls.map(async ({ roll, user, speaker }) =>
      game.dice3d?.showForRoll(roll, user, false, null, false, null, speaker),
    ),
  );
  await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_ANIMATION_MS))]);
}
