// What the board's buttons and fields do.
import { ambushOf } from "../../data/message/round-record";
import { refuse, refuseIf } from "../../host/refusal";
import { ACTIONS } from "../../rules/battle/actions";
import { DECLARED_DEFENSES, DECLARED_OPTIONS } from "../../rules/battle/declaration";
import { entrantsById } from "../../rules/battle/legality";
import { CLAIMED_OPTIONS } from "../../rules/battle/orders";
import { requireOneOf } from "../../rules/errors";
import { FATES } from "../../rules/exchange/fighter";
import { setAmbush } from "../../services/battle/ambush";
import { CROWDS, declareUsual } from "../../services/battle/declarations";
import { endBattle } from "../../services/battle/ending";
import { allowAction, setFighterState } from "../../services/battle/fighter-state";
import { figuresBySide, type Enlisted } from "../../services/battle/roster";
import { stopWaiting } from "../../services/battle/round-dice";
import { joinBattle, leaveBattle, setHidden } from "../../services/battle/start-and-join";
import { equip } from "../../services/exchange/weapons";
import { rollWill } from "../../services/health/passion";
import { CONDITION_ACTIONS } from "../conditions/condition-view";
import { openForecast } from "../encounters/forecast-window";
import { passionDialog } from "../health/health-dialogs";
import type { Actions, Data } from "../shared/actions";
import { fieldProblem } from "../shared/field-checks";
import type { Control } from "../shared/held-values";
import { settleDialog } from "../story/dialogs";
import type { Orders } from "./orders";
import { parseWeapon } from "./orders-view";
import { joinDialog } from "./sides-dialog";

const selectedOf = (orders: Orders): Enlisted[] => orders.selectedIn(orders.roster());
const leadOf = (orders: Orders): Enlisted => selectedOf(orders)[0] ?? refuse("leftBattle");
const selectedFigures = (fighters: Enlisted[]): Enlisted["figure"][] => fighters.map(({ figure }) => figure);

const fighterIn = (orders: Orders, { fighter }: Data): Enlisted =>
  orders.roster().find(({ id }) => id === fighter) ?? refuse("leftBattle");

function membersIn(orders: Orders, { members = "" }: Data): Enlisted[] {
  const byId = entrantsById(orders.roster());
  return members.split(" ").flatMap((id) => byId.get(id) ?? []);
}

/** A toggle goes to the opposite of what its button showed, for everyone selected. */
const turnsOn = ({ on }: Record<string, string | undefined>): boolean => on !== "true";

export const BOARD_ACTIONS: Actions<Orders> = {
  select(orders, { fighter: key = "" }, { shiftKey }) {
    const others = shiftKey ? selectedOf(orders).map(({ id }) => id) : [];
    orders.select(others.includes(key) ? others.filter((id) => id !== key) : [...others, key]);
  },
  resolveNow: ({ battle }) => stopWaiting(battle),
  group: (orders, data) => orders.select(membersIn(orders, data).map(({ id }) => id)),
  fold: (orders, data) => orders.fold(data.key ?? "", turnsOn(data)),
  aim: (orders, data) => orders.aim(fighterIn(orders, data)),
  spread: (orders, data) => orders.spread(membersIn(orders, data)),
  choose: (orders, { choice }) => orders.choose(requireOneOf("action", choice, ACTIONS)),
  more(orders, data) {
    orders.showsMore = turnsOn(data);
    orders.onChange();
  },
  slot: (orders, { slot }) =>
    orders.select(
      selectedOf(orders).map(({ id }) => id),
      Number(slot),
    ),
  stopAiming(orders) {
    orders.stopAiming();
    orders.onChange();
  },
  option(orders, data) {
    const option = requireOneOf("option", data.choice, DECLARED_OPTIONS);
    orders.change((draft) => ({ options: { ...draft?.options, [option]: turnsOn(data) } }));
  },
  tick: (orders, data) =>
    orders.change((draft) => ({ ticks: { ...draft?.ticks, [data.choice ?? ""]: turnsOn(data) } })),
  finish: (orders, data) => orders.change(() => ({ finish: turnsOn(data) })),
  spend: (orders) => passionDialog(leadOf(orders).actor),
  endure: (orders) => rollWill(leadOf(orders).actor),
  shake: (orders, data) => CONDITION_ACTIONS.shake(leadOf(orders).actor, data),
  cure: (orders, data) => CONDITION_ACTIONS.cure(leadOf(orders).actor, data),

  usual(orders) {
    orders.stopAiming();
    return declareUsual(orders.battle, selectedFigures(selectedOf(orders)));
  },
  changeSide: (orders) => joinBattle(orders.battle, selectedFigures(selectedOf(orders)), leadOf(orders).side ? 0 : 1),
  hide: (orders, data) => setHidden(orders.battle, selectedFigures(selectedOf(orders)), turnsOn(data)),
  revealSide(orders, { side }) {
    const hidden = orders.roster().filter((one) => one.side === Number(side) && one.fighter.appearance.hidden);
    return setHidden(orders.battle, selectedFigures(hidden), false);
  },
  strikeOut: (orders, data) =>
    orders.strikeOut(fighterIn(orders, data), Number(data.slot), requireOneOf("option", data.choice, CLAIMED_OPTIONS)),
  allow: (orders, data) => allowAction(fighterIn(orders, data).figure),
  fate: (orders, { choice }) =>
    setFighterState(
      orders.battle,
      selectedFigures(selectedOf(orders)),
      requireOneOf("state", choice, ["fighting", ...FATES] as const),
    ),
  ambush({ battle, ambushDifficulty }, data) {
    const difficulty = ambushOf(battle)?.difficulty ?? ambushDifficulty;
    return setAmbush(battle, { side: turnsOn(data) ? (Number(data.side) ? 1 : 0) : null, difficulty });
  },
  leave: (orders) => leaveBattle(orders.battle, selectedFigures(selectedOf(orders))),
  join: ({ battle }) => joinDialog(battle),
  declareCrowd(orders, { choice }) {
    orders.stopAiming();
    return declareUsual(orders.battle, requireOneOf("who", choice, CROWDS));
  },
  settle: ({ battle }) => settleDialog(battle),
  end: ({ battle }) => endBattle(battle),
  forecast: (orders) => openForecast(figuresBySide(orders.roster())),
};

async function changeAmbush(orders: Orders, difficulty: number): Promise<void> {
  orders.ambushDifficulty = difficulty;
  const ambush = ambushOf(orders.battle);
  if (ambush) await setAmbush(orders.battle, { side: ambush.side, difficulty });
}

/** Takes a change to one of the panel's fields. */
export async function changeField(orders: Orders, control: Control): Promise<void> {
  refuseIf(fieldProblem(control));
  const { name, value } = control;
  if (name === "ambushDifficulty") await changeAmbush(orders, Number(value));
  if (name === "modifier" || name === "difficulty") orders.change(() => ({ [name]: Number(value) }));
  if (name === "note" || name === "trait") orders.change(() => ({ [name]: value }));
  if (name === "defense") orders.change(() => ({ defense: requireOneOf("defense", value, DECLARED_DEFENSES) }));
  if (name !== "weapon") return;
  const choice = parseWeapon(value);
  // The selection may change while the weapon is being readied.
  const selected = selectedOf(orders).map(({ id }) => id);
  const stowed = selectedOf(orders).flatMap(({ actor }) => actor.items.get(choice.weaponId) ?? []);
  await Promise.all(stowed.filter(({ system }) => !system.asWeapon?.equipped).map((item) => equip(item)));
  orders.change(
    () => choice,
    orders.roster().filter(({ id }) => selected.includes(id)),
  );
}
