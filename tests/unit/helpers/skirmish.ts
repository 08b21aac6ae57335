// A fight on plain data: the rules of an exchange with no Foundry, applying each step as the GM's tab would.
import { expect } from "vitest";
import { openExchange, playEffects, settleExchange, takeStep } from "../../../src/rules/exchange/exchange";
import { foldHealth } from "../../../src/rules/health/health";
import { DEFAULT_TRACK } from "../../../src/rules/health/wounds";
import { changesIn } from "../../../src/rules/history/effects";
import { Sketch } from "../../../src/rules/history/sketch";
import { nextOrder } from "../../../src/rules/log";
import { NOBODY } from "../../../src/rules/rolls/rolls";

export const GM = { name: "GM", isGM: true };
export const PLAYER = { name: "Player", isGM: false };
export const RULINGS = {
  dodgePenalty: -1,
  reflexPenalty: -2,
  rangedDifficulty: 0,
  woundsWeaken: false,
  woundsWaitForGM: false,
};

export const trait = (name, level) => ({ key: name.toLowerCase(), name, level, base: level });

/** Four dice that add up to `total`. */
export const dice = (total = 0) => ({
  faces: [0, 1, 2, 3].map((die) => (die < Math.abs(total) ? Math.sign(total) : 0)),
  roller: "",
  whisper: [],
  blind: false,
});

const STATS = {
  modifier: 0,
  delivery: "melee",
  throwable: false,
  shield: false,
  equipped: true,
  quantity: 1,
  thrown: 0,
};

/** Good with a +2 spear, of which they have two to throw, and Fair in all else. A blow on a Fair Dodge does 3: Hurt. */
export const fighter = (name, { troop = 1, track = { ...DEFAULT_TRACK, minion: troop > 1 }, ...rest } = {}) => ({
  appearance: { uuid: name, name, img: "", hidden: false },
  isPlayers: false,
  body: 0,
  instinct: trait("Instinct", 0),
  dodge: trait("Dodge", 0),
  modifiers: [],
  weapons: [
    {
      id: "spear",
      name: "Spear",
      skill: trait("Spear", 1),
      stats: { ...STATS, modifier: 2, throwable: true, quantity: 2 },
    },
  ],
  bareHands: { id: "", name: "Unarmed", skill: trait("Brawling", -2), stats: STATS },
  armour: [],
  health: foldHealth({ events: {}, track, troop }),
  log: {},
  lasting: { conditions: [], uses: {} },
  moves: [],
  resists: {},
  passion: { max: 2, committed: 0 },
  timeOfDay: 0,
  isMarkedDead: false,
  stances: { engaged: false, berserk: false, unaware: false, surprised: false, dodging: false },
  round: { defended: false, defenses: [], guard: false, struck: 0 },
  actions: 1,
  breaks: "never",
  isLeader: false,
  will: trait("Will", 0),
  standingDefense: "ask",
  unparryable: false,
  unclashable: false,
  ...rest,
});

/** The documents that would hold these fighters, by uuid. */
const documentsOf = (fighters) =>
  Object.fromEntries(
    Object.entries(fighters).flatMap(([uuid, { log, round, stances, weapons }]) => [
      [uuid, { system: { log, round }, statuses: stances }],
      ...weapons.map(({ id, stats }) => [`${uuid}.Item.${id}`, { system: stats }]),
    ]),
  );

/** The last step's effects make the fighters what they now are, and change nothing if they are written again. */
export function expectEffectsToMatch({ earlier, fighters, effects }) {
  const wanted = documentsOf(fighters);
  for (const stored of [documentsOf(earlier), wanted]) {
    const sketch = new Sketch((uuid) => stored[uuid], effects.flatMap(changesIn));
    expect(Object.keys(wanted).map((uuid) => sketch.get(uuid))).toEqual(Object.values(wanted));
  }
}

export class Skirmish {
  strikes = {};
  effects = [];
  /** The totals of the dice that nobody is asked to throw. Later ones are blank. */
  unasked = [];

  constructor(fighters, rulings = {}) {
    this.fighters = Object.fromEntries(fighters.map((one) => [one.appearance.uuid, one]));
    this.referee = {
      exchangeId: "card",
      rulings: { ...RULINGS, ...rulings },
      fighter: (uuid) => this.fighters[uuid] ?? null,
      trait: (_uuid, name) => trait(name, 0),
      hand: NOBODY,
      throwDice: (due) =>
        due.map(({ roll: { roller, trait: name } }) => {
          const { roll, instinct = roll } = roller ? JSON.parse(roller) : { roll: this.unasked.shift() };
          return { faces: dice(name === "Instinct" ? instinct : roll).faces, roller };
        }),
    };
  }

  /** A referee for whom the next choice's dice will come to these totals, whenever they are thrown. */
  loaded(totals) {
    return { ...this.referee, hand: { ...NOBODY, roller: JSON.stringify(totals) } };
  }

  commit(play) {
    this.effects = playEffects(play, this.referee);
    this.earlier = { ...this.fighters };
    Object.assign(this.strikes, play.strikes);
    Object.assign(this.fighters, play.fighters);
    return this;
  }

  attack(name, targets, { roll = 0, instinct = 0, player = GM, trait: rolled, ...choices } = {}) {
    const attacker = this.fighters[name];
    const aimedAt = [targets].flat().map((target) => this.fighters[target]);
    const assault = { attacker, weapon: attacker.weapons[0], trait: rolled, targets: aimedAt, choices };
    return this.commit(openExchange([assault], player, this.loaded({ roll, instinct }))).settle();
  }

  settle(options) {
    return this.commit(settleExchange(this.strikes, this.referee, options));
  }

  step(name, details = null, id = "s0", totals = {}) {
    return this.commit(takeStep(this.strikes, { ids: [id].flat(), name, details, player: GM }, this.loaded(totals)));
  }

  defend(defense, roll = 0, id = "s0") {
    return this.step("defend", { defense, choices: {} }, id, { roll });
  }

  accept({ roll = 0, instinct = -1, ...choices } = {}) {
    return this.step("accept", { choices }, "s0", { roll, instinct });
  }

  /** Something that happens to a fighter away from the card. */
  happens(name, kind, amount = 0, subject = "") {
    const before = this.fighters[name];
    const order = nextOrder(before.log);
    const log = {
      ...before.log,
      [`e${order}`]: { kind, order, amount, subject, undone: false, note: "", revision: 0 },
    };
    this.fighters[name] = {
      ...before,
      log,
      health: foldHealth({ events: log, track: before.health.track, troop: before.health.troop }),
    };
    return this;
  }

  conditionOf(name) {
    return this.fighters[name].health.condition;
  }
}
