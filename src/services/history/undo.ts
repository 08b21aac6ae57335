// The one undo. Every Undo button and call names what is to go, and this takes back all that rests on it too.
import { stepOfCard, storedHistory, type StoredStep } from "../../data/history/journal";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM, type RefusalCode } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { eventIn, eventPath } from "../../rules/conditions/log";
import { foldHealth } from "../../rules/health/health";
import { markOf } from "../../rules/history/effects";
import { Sketch } from "../../rules/history/sketch";
import { planUndo, type UndoPlan, type UndoRequest } from "../../rules/history/undo";
import { knowsOf, mayTakeBack, ownsAll } from "./permissions";
import { defineStep, type Decision } from "./steps";
import { liveWorld } from "./world";

/** What an attacker marked with no GM online is a step of its own, and goes with the attack that a GM made of it. */
function standInsOf({ steps = [] }: UndoRequest): string[] {
  const history = storedHistory();
  const posted = steps.flatMap((id) => history.find(id)?.cards ?? []).map(({ _id }) => _id);
  const isOfOne = ({ id, kind, cards = [] }: StoredStep): boolean =>
    kind === "standIn" && !steps.includes(id) && cards.some(({ _id }) => posted.includes(_id));
  return history.standing.filter(isOfOne).map(({ id }) => id);
}

const planFor = (request: UndoRequest): UndoPlan =>
  planUndo(storedHistory(), { ...request, steps: request.steps?.concat(standInsOf(request)) }, liveWorld);

/** The step that undoes this, or null if it is undone already. */
export function undoing(request: UndoRequest, user: User): Decision | null {
  const { takesBack, effects } = planFor(request);
  if (!user.isGM && !(mayTakeBack(user, takesBack) && ownsAll(user, effects))) refuse("restsOnIt");
  if (!Object.keys(takesBack).length && !effects.length) return null;
  return { kind: "undo", summary: t("History.undo"), takesBack, effects };
}

/** A decision that also takes back what was about the events that it marks undone, such as a Passion on a wound. */
export function withWithdrawals(decision: Decision): Decision {
  const withdrawn = decision.effects.flatMap((effect) =>
    eventIn(effect)?.undone ? markOf(effect.uuid, effect.path) : [],
  );
  const { takesBack, effects } = planFor({ withdrawn });
  return effects.length ? { ...decision, takesBack, effects: [...decision.effects, ...effects] } : decision;
}

/** Why this user cannot undo this step, or null. */
export function whyCannotUndoStep(id: string, user: User = game.user): string | null {
  const step = storedHistory().find(id);
  if (!step || step.kind === "undo" || !knowsOf(step, user)) return t("Refusal.noStep");
  return user.isGM || (step.isOwnersToUndo && ownsAll(user, step.effects)) ? null : t("Refusal.gmOnly");
}

type StepsToUndo = Required<Pick<UndoRequest, "steps">> & Pick<UndoRequest, "sparing">;

const requestUndo = defineStep<StepsToUndo>("undoStep", {
  subject: ({ steps }) => `undo ${steps}`,
  authorise({ steps, sparing }, user) {
    if (sparing) requireGM(user);
    for (const id of steps) refuseIf(whyCannotUndoStep(id, user));
  },
  decide: ({ steps, sparing }, { user }) => undoing({ steps, sparing }, user),
  worksWithoutGM: true,
});

/** Takes back these steps and all that rests on them. Gives the ids of the steps that went whole, latest first. */
export async function undoSteps(request: StepsToUndo): Promise<string[]> {
  const undoId = await requestUndo(request);
  const { takesBack = {} } = storedHistory().find(undoId) ?? {};
  const ids = storedHistory().steps.map(({ id }) => id);
  return ids.filter((id) => takesBack[id] === "all").reverse();
}

/** Takes back a step and all that rests on it, and gives their ids. */
export const undoStep = (id: string): Promise<string[]> => undoSteps({ steps: [id] });

/** The step of a card of this type. A player could post one too, and it would have none. */
export function stepBehind(card: ChatMessage | undefined, type: string, refusal: RefusalCode): StoredStep {
  const step = stepOfCard(card?.id);
  if (step?.cards?.some((one) => one._id === card?.id && one.type === type)) return step;
  return refuse(card?.type === type && (card.author?.isGM ?? true) ? "noStep" : refusal);
}

/** What an undo would take besides what was asked for, and whom it would leave out of the fight. */
export interface UndoPreview {
  steps: StoredStep[];
  felled: Actor[];
}

export function previewUndo(request: UndoRequest): UndoPreview {
  const history = storedHistory();
  const { takesBack, effects } = planFor(request);
  const sketch = new Sketch(liveWorld, effects);
  const wouldFall = ({ uuid, system: { health, log } }: Actor): boolean => {
    const changed = effects.filter((effect) => effect.uuid === uuid && effect.path.startsWith(eventPath("")));
    const rows = changed.map(({ path }) => [path.slice(eventPath("").length), sketch.get(uuid ?? "", path)]);
    const after = foldHealth({
      events: { ...log, ...Object.fromEntries(rows) },
      track: health.track,
      troop: health.troop,
    });
    return (after.out && !health.out) || (after.dead && !health.dead);
  };
  const actors = [...new Set(effects.map(({ uuid }) => uuid))].map(findActor).filter(isCharacter);
  const standIns = standInsOf(request);
  const going = history.steps.filter(({ id }) => takesBack[id] && !standIns.includes(id));
  return { steps: going.slice(1), felled: actors.filter(wouldFall) };
}
