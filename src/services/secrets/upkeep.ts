// Seals what was stored in the clear once a key is ready, and unseals everything when the GM turns sealing off.
import { setting } from "../../data/settings";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { CLEAR_MARK, isSealing, onKeysChange, SEALED_MARK, sealedAnew } from "../../host/secrets";
import { secretPlaces, type SecretPlace } from "./places";

/** The data with `rewrite` applied to each text in it that begins with `mark`. */
function rewritten(data: unknown, mark: string, rewrite: (text: string) => string): unknown {
  return JSON.parse(JSON.stringify(data), (_key, value) =>
    typeof value === "string" && value.startsWith(mark) ? rewrite(value) : value,
  );
}

function rewrites(places: SecretPlace[]): Write[] {
  if (setting("sealsSecrets") && !isSealing()) return [];
  return places.flatMap(({ stored = null, save }) => {
    const wanted = rewritten(stored, isSealing() ? CLEAR_MARK : SEALED_MARK, sealedAnew);
    return JSON.stringify(wanted) === JSON.stringify(stored) ? [] : [() => save(wanted)];
  });
}

export function keepSecretsSealed(): void {
  onKeysChange(() => addChore("secrets", () => rewrites(secretPlaces())));
}
