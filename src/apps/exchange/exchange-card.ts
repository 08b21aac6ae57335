import { defend, oppose, undo } from "../../services/exchange/answers";
import { needsNoAnswer } from "../../services/exchange/attack";
import { accept, decline } from "../../services/exchange/duels";
import { outcomeOf } from "../../services/exchange/outcome";
import { allowAnyDefense, applyWound, cancel, reopen } from "../../services/exchange/overrides";

import { answerForNpcs } from "../../services/exchange/settle";
import { requireActor } from "../../services/exchange/sides";
import { setDead } from "../../services/health/wounds";
import { ExchangeModel } from "../../data/message/exchange";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireOneOf } from "../../rules/errors";
import { inOrder } from "../../rules/log";
import { DEFENSES } from "../../rules/exchange/damage";
import { NEAR_DEATH } from "../../rules/health/wounds";
import type { Action, Data } from "../shared/actions";
import { acceptDialog, adjustDialog, defenseDialog, opposeDialog } from "./strike-dialogs";
import type { StrikeRef } from "./strike-dialogs";
import { announceNewRound } from "../battle/gm-tools";
import { registerCard } from "../shared/cards";
import { followActors, showDice, summon } from "../shared/live-cards";
import { isOpen, strikeView } from "./strike-view";

/** An action on the strike whose section holds the button. */
const onStrike =
  (action: (ref: StrikeRef, data: Data, event: MouseEvent) => unknown): Action<ExchangeModel> =>
  ({ parent: card, strikes }, data, event) => {
    const id = data.key ?? "";
    return action({ card, id, strike: strikes[id] ?? refuse("notOnCard") }, data, event);
  };

const step = (take: (card: ChatMessage, which: { strike: string }) => unknown): Action<ExchangeModel> =>
  onStrike(({ card, id }) => take(card, { strike: id }));

function context({ parent: card, strikes }: ExchangeModel): object {
  const rows = inOrder(strikes);
  const all = rows.map(([, strike]) => strike);
  const open = all.filter(isOpen);
  const dying = all.filter(({ landed, wound }) => landed === NEAR_DEATH && wound === "applied");
  followActors(card, [...open.map(({ target }) => target.uuid), ...dying.map((strike) => outcomeOf(strike).to.uuid)]);
  const npcsWaiting = open.filter(
    ({ state, target }) => state === "waiting" && findActor(target.uuid)?.hasPlayerOwner === false,
  );
  const kind = all[0]?.kind ?? "attack";
  return {
    title: t(`AttackKind.${all[0]?.decisive ? "decisive" : kind}`),
    strikes: rows.map(([id, strike]) => strikeView(card, id, strike)),
    canAnswerAll: game.user.isGM && npcsWaiting.length > 1,
    canCancelAll: game.user.isGM && all.filter(({ state }) => state !== "cancelled").length > 1,
    isGM: game.user.isGM,
  };
}

/** Shows the dice that these strikes have just revealed, and calls on whoever must answer. */
function announce({ parent: card, strikes }: ExchangeModel, ids: string[]): void {
  const changed = Object.entries(strikes).filter(([id]) => ids.includes(id));
  for (const [id, { revealed, revision, state, attacker, target }] of changed) {
    const rolls = state === "resolved" ? [attacker.roll, target.roll] : [attacker.instinct, target.instinct];
    if (revealed === revision) void showDice(card, id, rolls);
  }
  const asked = changed.map(([, strike]) => strike).filter((strike) => isOpen(strike) && !needsNoAnswer(strike));
  summon(asked.map(({ target }) => ({ actor: findActor(target.uuid), name: target.name })));
}

export function registerExchangeCard(): void {
  registerCard(ExchangeModel, {
    template: "exchange/card",
    context,
    actions: {
      defend: onStrike(({ card, id }, data) =>
        defend(card, requireOneOf("defense", data.defense, DEFENSES), { strike: id }),
      ),
      defenseOptions: onStrike(defenseDialog),
      accept: onStrike((ref, _data, { shiftKey }) =>
        shiftKey ? accept(ref.card, { strike: ref.id }) : acceptDialog(ref),
      ),
      oppose: onStrike((ref, _data, { shiftKey }) =>
        shiftKey ? oppose(ref.card, { strike: ref.id }) : opposeDialog(ref),
      ),
      decline: step(decline),
      undo: step(undo),
      applyWound: step(applyWound),
      allow: step(allowAnyDefense),
      reopen: step(reopen),
      cancelStrike: step(cancel),
      adjust: onStrike(adjustDialog),
      fate: onStrike(({ strike }, { dead }) => setDead(requireActor(outcomeOf(strike).to), dead === "true")),
      cancelAll: ({ parent }) => cancel(parent),
      answerAll: ({ parent }) => answerForNpcs(parent),
      newRound: announceNewRound,
    },
  });
  Hooks.on("createChatMessage", ({ system }) => {
    if (system instanceof ExchangeModel) announce(system, Object.keys(system.strikes));
  });
  Hooks.on("updateChatMessage", ({ system }, changes) => {
    if (system instanceof ExchangeModel)
      announce(system, Object.keys(foundry.utils.getProperty(changes, "system.strikes") ?? {}));
  });
}
