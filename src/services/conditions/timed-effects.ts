// An Active Effect that lasts a while. Its time is counted in its actor's log, as a condition's is.
import { daySeconds } from "../../host/calendar";
import { effectDuration } from "../../host/generation";
import { SYSTEM_ID } from "../../host/system";
import { HARMLESS, timerId, type Span } from "../../rules/conditions/condition";
import { heldAs, type Held } from "../../rules/conditions/lasting";
import { requireIntegers } from "../../rules/errors";
import { MAX_LEVEL } from "../../rules/limits";
import { giveCondition } from "./conditions";

/** Its count, null once it has ended, or undefined if it is not timed. */
export function timerOf(effect: ActiveEffect): Held | null | undefined {
  const lasting = effect.parent instanceof Actor && effect.parent.system.lasting;
  if (!lasting || !effect.getFlag(SYSTEM_ID, "isTimed")) return undefined;
  return heldAs(lasting, timerId(effect.id ?? "")) ?? null;
}

/** Foundry's own duration is set too, for the token's icon and for modules. It counts rounds only in a Combat. */
export async function addTimedEffect(
  parent: Actor,
  data: ActiveEffect.CreateData & { img: string },
  { span, length }: { span: Span; length: number },
): Promise<void> {
  requireIntegers({ length }, 1, MAX_LEVEL);
  const _id = foundry.utils.randomID();
  await giveCondition(parent, { ...HARMLESS, id: timerId(_id), name: data.name, img: data.img, span, length });
  const duration =
    (span === "rounds" && effectDuration(length, "rounds")) ||
    (span === "days" && effectDuration(length * daySeconds(), "seconds"));
  await ActiveEffect.create(
    { ...data, ...duration, _id, flags: { [SYSTEM_ID]: { isTimed: true } } },
    { parent, keepId: true },
  );
}
