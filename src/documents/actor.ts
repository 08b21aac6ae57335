import { harmDialog } from "../apps/health/health-dialogs";
import { creationAllowed, updateAllowed } from "../services/character/limit-guards";
import { planRoll } from "../services/rolls/rolls";
import { heal, wound } from "../services/health/wounds";
import { attempt, refuse } from "../host/refusal";
import { icon } from "../host/system";
import { levelBeforeDice } from "../rules/dice/rolls";

export class CroweActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork({ type }: Actor.CreateData): { img: string; texture: { src: string } } {
    const img = type === "chosen" ? icon("raven") : icon("barbarian");
    return { img, texture: { src: img } };
  }

  /** `@initiative` is what the tracker adds to 4dF. Foundry 14 also asks for this before wounds are derived. */
  override getRollData(): Record<string, unknown> {
    const initiative = this.system.health ? levelBeforeDice(planRoll(this, "instinct")) : 0;
    return { ...super.getRollData(), initiative };
  }

  /** In the token HUD's bar, −5 deals 5 Final Damage and +1 heals one level. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta?: boolean,
    isBar?: boolean,
  ): Promise<this | undefined> {
    if (attribute === "passionPoints") await attempt(() => refuse("passionBar"));
    else if (attribute !== "vitality") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    else if (isDelta) await attempt(() => (value < 0 ? wound(this, -value) : heal(this, value)));
    else if (value !== this.system.vitality.value) void harmDialog({ actor: this });
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false || !creationAllowed(this)) return false;
    const isChosen = this.type === "chosen";
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const { ALWAYS, OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const defaults = {
      actorLink: isChosen,
      disposition: isChosen ? FRIENDLY : HOSTILE,
      displayBars: isChosen ? ALWAYS : OWNER,
      displayName: HOVER,
      bar1: { attribute: "vitality" },
    };
    const given = Object.keys(data.prototypeToken ?? {});
    this.updateSource({
      prototypeToken: Object.fromEntries(Object.entries(defaults).filter(([key]) => !given.includes(key))),
    });
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User,
  ): Promise<boolean | void> {
    // Cards name an actor by its token, which should follow a new name unless it has one of its own.
    if (changes.name && !this.isToken && this.prototypeToken.name === this.name) {
      foundry.utils.mergeObject(changes, { prototypeToken: { name: changes.name } }, { overwrite: false });
    }
    return (
      (await super._preUpdate(changes, options, user)) !== false && updateAllowed(this, changes, options.recursive)
    );
  }
}
