// The harm that conditions did, on a round's card or on one of its own. Each line shows what its victim's log says.
import { shownOnCard } from "../../data/actor/appearance";
import { HarmModel, type HarmLine } from "../../data/message/harm";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { harmOf } from "../../rules/exchange/verdict";
import { woundFor } from "../../rules/health/wounds";
import { restoreEvent } from "../../services/health/wounds";
import { undoEventAsking } from "../history/undo-dialog";
import type { Actions, Data } from "../shared/actions";
import { registerCard } from "../shared/cards";
import { followedFor } from "../shared/live-cards";

export interface HarmView extends HarmLine {
  tone: string;
  result: string;
  isVoid: boolean;
  /** The harm would fell its victim, so it waits for the GM to apply it. */
  isHeld: boolean;
  canUndo: boolean;
  canApply: boolean;
}

function harmView(line: HarmLine): HarmView {
  const actor = findActor(line.uuid);
  const event = actor?.system.log[line.key];
  const landing = actor?.system.health.landings[line.key];
  const dealt = woundFor({ finalDamage: event?.amount || line.finalDamage }) ?? "scratch";
  const harm = landing && harmOf(dealt, landing);
  const tone = harm?.fellsMinion ? "defeated" : (harm?.effect ?? dealt);
  const isVoid = !!event?.undone || !!landing?.cleared;
  // Harm that is too old for the log has nothing left to apply.
  const isUnapplied = !!event && !landing;
  const isHeld = line.wasHeld && isUnapplied;
  const waits = isHeld || (line.awaitsGM && isUnapplied);
  return {
    ...shownOnCard(line),
    tone: waits ? "unsettled" : tone,
    result: t(waits ? "Brief.awaitsApply" : `Outcome.${tone}`),
    isVoid: isVoid && !waits,
    isHeld,
    canUndo: !!actor?.isOwner && !!event && !isVoid,
    canApply: game.user.isGM && !!event?.undone,
  };
}

export const harmViews = (harms: HarmLine[]): HarmView[] =>
  harms.filter(({ hidden }) => game.user.isGM || !hidden).map(harmView);

export const harmSentences = (harms: HarmLine[]): string[] =>
  harms.flatMap(({ hidden, wasHeld, name, condition, finalDamage }) =>
    hidden ? [] : t(wasHeld ? "Condition.wouldFell" : "Condition.harmed", { name, condition, finalDamage }),
  );

const victimAt = ({ uuid }: Data): Actor => findActor(uuid) ?? refuse("noActor");

export const HARM_ACTIONS: Actions<unknown> = {
  undoHarm: (_card, data) => undoEventAsking(victimAt(data), data.harm ?? ""),
  applyHarm: (_card, data) => restoreEvent(victimAt(data), data.harm ?? ""),
};

export function registerHarmCard(): void {
  registerCard(HarmModel, {
    template: "conditions/harm-card",
    context: ({ harms }) => ({ harms: harmViews(harms) }),
    line: ({ harms }) => harmSentences(harms).join(" ") || t("Condition.title"),
    follows: ({ harms }) => harms.map(({ uuid, key }) => followedFor(uuid, key)),
    actions: HARM_ACTIONS,
  });
}
