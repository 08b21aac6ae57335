// The GM's controls for the key, and what they are told when it needs their attention.
import { saveSetting, setting } from "../../data/settings";
import { counted, t } from "../../host/i18n";
import { attempt, notify, refuse } from "../../host/refusal";
import { isSealing, keyring, onKeysChange } from "../../host/secrets";
import { isFolderOutsideWorld, keyFileText, keyFolder, keysInFile } from "../../host/secrets-folder";
import { template } from "../../host/system";
import { awaitsSaving, folderProblem, heldKeys, keysLoaded, noteSaved, syncKeys } from "../../services/secrets/keys";
import { ARRIVAL_HOOKS, CHANGE_HOOKS, lockedIn, lockedSecrets, setSealing } from "../../services/secrets/upkeep";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { confirmThen } from "../shared/form-dialog";
import { registerMenu } from "../shared/menus";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const SECRETS_ID = "clan-crowe-secrets";

/** What the GM has to put right, in words. */
function keyWarnings(): string[] {
  const locked = lockedSecrets();
  const isWanted = setting("sealsSecrets");
  const reason = folderProblem();
  return [
    locked.length ? counted("Secrets.missing", locked.length, { ids: [...new Set(locked)].join(", ") }) : "",
    reason && isWanted ? t(isSealing() ? "Secrets.notStored" : "Secrets.noKey", { reason }) : "",
    awaitsSaving() && isWanted ? t("Secrets.awaitsSaving") : "",
  ].filter(Boolean);
}

async function saveKey(): Promise<void> {
  if (!keyring.size) refuse("noKeyToSave");
  const keys = heldKeys();
  foundry.utils.saveDataToFile(keyFileText(keys), "application/json", `${game.world.id}-secrets-key.json`);
  await noteSaved(keys);
}

async function restoreKey(file: File): Promise<void> {
  const keys = keysInFile(await foundry.utils.readTextFromFile(file));
  const before = lockedSecrets().length;
  await syncKeys(keys);
  await noteSaved(keys);
  const after = lockedSecrets().length;
  if (after && after === before) refuse("otherKey", { ids: keys.map(({ id }) => id).join(", ") });
  notify(t("Secrets.restored"));
}

class SecretsWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: object = {
    id: SECRETS_ID,
    classes: ["clan-crowe"],
    position: { width: 440 },
    window: { title: "CROWE.Secrets.title" },
    actions: appActions<SecretsWindow>({
      saveKey,
      restoreKey: ({ element }) => element.querySelector("input")?.click(),
      lookAgain: () => syncKeys(),
      unseal: () => confirmThen(t("Secrets.unseal"), t("Secrets.unsealWarning"), () => setSealing(false)),
      sealAgain: () => setSealing(true),
    }),
  };

  static override PARTS = { secrets: { template: template("secrets/window") } };

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    await keysLoaded();
    const isOn = setting("sealsSecrets");
    const context = {
      tabs: {},
      isOn,
      isSealing: isSealing(),
      warnings: keyWarnings(),
      canLookAgain: !!folderProblem() || lockedSecrets().length > 0,
      whereKept: t(isFolderOutsideWorld() ? "Secrets.keptInLibrary" : "Secrets.keptInWorld", { folder: keyFolder() }),
    };
    return context;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      const input = target as HTMLInputElement;
      const [file] = input.files ?? [];
      // Or the browser would report no change when the same file is chosen again.
      input.value = "";
      if (file) void attempt(() => restoreKey(file));
    });
  }
}

/** What this tab has said already, so that it says each thing once. */
const told = new Set<string>();

async function tellGM(): Promise<void> {
  const ids = [...keyring.keys()];
  if (awaitsSaving() && setting("sealsSecrets") && !ids.some((id) => setting("offeredKeys").includes(id))) {
    told.add(t("Secrets.awaitsSaving"));
    void confirmThen(t("Secrets.save"), t("Secrets.saveQuestion"), saveKey);
    await saveSetting("offeredKeys", [setting("offeredKeys"), ...ids].join(" "));
  }
  for (const warning of keyWarnings().filter((one) => !told.has(one))) {
    told.add(warning);
    const text = foundry.utils.escapeHTML(`${warning} ${t("Secrets.whereToGo")}`);
    ui.notifications?.warn(text, { permanent: true, console: false });
  }
}

function showKeyState(): void {
  void foundry.applications.instances.get(SECRETS_ID)?.render();
  void attempt(tellGM);
}

export function registerSecretsWindow(): void {
  registerMenu("secrets", "Secrets", "fa-key", SecretsWindow);
  onKeysChange(showKeyState);
  const check = (data: object, userId: string): void => {
    if (game.user.isGM && userId === game.user.id && lockedIn(data).length) showKeyState();
  };
  for (const hook of ARRIVAL_HOOKS)
    Hooks.on(hook, ({ _source }: { _source: object }, _options: unknown, userId: string) => check(_source, userId));
  for (const hook of CHANGE_HOOKS)
    Hooks.on(hook, (_document: unknown, changes: object, _options: unknown, userId: string) => check(changes, userId));
}
