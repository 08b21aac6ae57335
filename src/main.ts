import { api } from "./api";
import { greet } from "./apps/onboarding/register";
import { registerApps } from "./apps/register";
import { paintCardsFirst } from "./apps/shared/cards";
import { trackHistory } from "./data/history/journal";
import { registerModels } from "./data/models";
import { registerSettings } from "./data/settings";
import { CroweEffect } from "./documents/active-effect";
import { CroweActor } from "./documents/actor";
import { CroweMessage } from "./documents/chat-message";
import { CroweCombat } from "./documents/combat";
import { CroweCombatant } from "./documents/combatant";
import { CroweItem } from "./documents/item";
import { trackActorsInPlay } from "./host/actors-in-play";
import { startCommands } from "./host/commands/requests";
import { followTokenDeletions } from "./services/battle/clearing";
import { keepDeclarationsSealed } from "./services/battle/declarations";
import { hideWithTokens } from "./services/battle/hiding";
import { keepBattlesNumbered } from "./services/battle/numbers";
import { replayChangedRounds } from "./services/battle/replay";
import { followTracker } from "./services/battle/rounds";
import { reportMeansChanges } from "./services/crafting/means-changes";
import { followClock } from "./services/downtime/clock";
import { registerStatuses } from "./services/health/statuses";
import { keepWoundsCurrent } from "./services/health/upkeep";
import { keepHistoryBounded } from "./services/history/ageing";
import { migrateIfDue, migrateNewcomers } from "./services/migration/runner";
import { keepConditionsCarried } from "./services/moves/carried-conditions";
import { startKeys } from "./services/secrets/keys";
import { keepSecretsSealed } from "./services/secrets/upkeep";

paintCardsFirst();

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = CroweActor;
  CONFIG.ActiveEffect.documentClass = CroweEffect;
  CONFIG.Item.documentClass = CroweItem;
  CONFIG.ChatMessage.documentClass = CroweMessage;
  CONFIG.Combat.documentClass = CroweCombat;
  CONFIG.Combatant.documentClass = CroweCombatant;
  trackActorsInPlay();
  trackHistory();
  // Before anything else that listens for a change and reads a name.
  keepBattlesNumbered();
  registerModels();
  registerSettings();
  registerStatuses();
  registerApps();
  followTracker();
  followTokenDeletions();
  replayChangedRounds();
  keepDeclarationsSealed();
  hideWithTokens();
  migrateNewcomers();
  Object.assign(game.system, { api });
});

Hooks.once("ready", async () => {
  keepWoundsCurrent();
  followClock();
  keepHistoryBounded();
  keepConditionsCarried();
  reportMeansChanges();
  keepSecretsSealed();
  await Promise.all([startCommands(), startKeys()]);
  if (!game.user.isGM) return;
  await migrateIfDue();
  await greet();
});
