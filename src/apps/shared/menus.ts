import { SYSTEM_ID } from "../../host/system";

type Window = new () => foundry.applications.api.ApplicationV2.Any;

/** A button for GMs among the settings, worded by `title` and `hint` under `CROWE.<group>`. */
export function registerMenu(key: string, group: string, icon: string, type: Window): void {
  const [name, hint] = [`CROWE.${group}.title`, `CROWE.${group}.hint`];
  game.settings.registerMenu(SYSTEM_ID, key, {
    name,
    label: name,
    hint,
    icon: `fa-solid ${icon}`,
    type,
    restricted: true,
  });
}
