import { t } from "../../host/i18n";
import { attempt, refuse } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { BaseActorSheet } from "../shared/base-sheets";

/** Each stop is the element of the Chosen's sheet with the class `cc-<stop>`. */
const STOPS = ["banner", "attributes", "battle", "arms", "stances", "wounds", "tabs"] as const;

function ownSheet(): BaseActorSheet {
  const actor = [game.user.character, ...game.actors].find((one) => one?.type === "chosen" && one.isOwner);
  return actor?.sheet instanceof BaseActorSheet ? actor.sheet : refuse("noChosenToTour");
}

class SheetTour extends foundry.nue.Tour {
  #sheet?: BaseActorSheet;

  override async start(): Promise<void> {
    if (await attempt(() => (this.#sheet = ownSheet()))) await super.start();
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await this.#sheet?.render({ force: true });
    this.#sheet?.changeTab("main", "primary");
  }

  // Other sheets may be open, with the same classes.
  protected override _getTargetElement(selector: string): Element | null {
    return this.#sheet?.element.querySelector(selector) ?? null;
  }
}

export function registerTour(): void {
  const tour = new SheetTour({
    namespace: SYSTEM_ID,
    id: "sheet",
    title: "CROWE.Tour.title",
    description: "CROWE.Tour.description",
    display: true,
    steps: STOPS.map((id) => ({
      id,
      selector: `.cc-${id}`,
      title: t(`Tour.Title.${id}`),
      content: t(`Tour.Text.${id}`),
    })),
  });
  game.tours.register(SYSTEM_ID, "sheet", tour);
}

export async function startTour(): Promise<void> {
  const tour = game.tours.get(`${SYSTEM_ID}.sheet`);
  await tour?.reset();
  await tour?.start();
}
