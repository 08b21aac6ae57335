// The self-check's steps for the key to the secrets, tried on the world's real folder.
import { setting } from "../../../data/settings";
import { listWords, t } from "../../../host/i18n";
import { refuse, refuseIf } from "../../../host/refusal";
import { isSealed, keyring, open, seal } from "../../../host/secrets";
import { isFolderOutsideWorld, keyFolder, listKeyFolder, readKeyFolder } from "../../../host/secrets-folder";
import { awaitsSaving, folderProblem, syncKeys } from "../../../services/secrets/keys";
import { expectSame, Skipped, type SelfCheckStep } from "./step";

async function readKeysBack(): Promise<void> {
  await syncKeys();
  refuseIf(folderProblem());
  expectSame(new Set((await readKeyFolder()).map(({ id }) => id)).size, keyring.size);
}

function sealAndOpen(): void {
  if (!setting("sealsSecrets")) throw new Skipped(t("Secrets.unsealed"));
  if (awaitsSaving()) throw new Skipped(t("Secrets.awaitsSaving"));
  const sealed = seal(game.system.title);
  expectSame(isSealed(sealed), true);
  expectSame(open(sealed), game.system.title);
}

/** A GM's client cannot ask the server as a player, so it goes by the folder's mark and the players' permissions. */
async function keepPlayersOut(): Promise<void> {
  const browsers = listWords(
    game.users.filter((user) => !user.isGM && user.can("FILES_BROWSE")).map(({ name }) => name),
  );
  if (isFolderOutsideWorld()) throw new Skipped(t("Secrets.Check.inLibrary"));
  if (!(await listKeyFolder()).private) refuse("keyFolderOpen", { folder: keyFolder(), names: browsers || "–" });
  if (browsers) throw new Skipped(t("Secrets.Check.tryAsPlayer", { folder: keyFolder(), names: browsers }));
}

export const secretSteps = (): SelfCheckStep[] => [
  { label: t("Secrets.Check.readBack"), run: readKeysBack },
  { label: t("Secrets.Check.seal"), run: sealAndOpen },
  { label: t("Secrets.Check.private"), run: keepPlayersOut },
];
