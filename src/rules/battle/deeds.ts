// What a round's card tells besides its blows.
import type { Appearance } from "../exchange/fighter";
import { raised } from "../passion/points";
import { rollResult, type CardRoll, type SpentPassion } from "../rolls/rolls";

export interface Deed {
  /** `turned` is the moment at which someone turns to flee. `noticed` and `unaware` are of an ambush. */
  kind: "yielded" | "turned" | "fled" | "readied" | "tried" | "noticed" | "unaware";
  /** Its place on the card, counted with the strikes. */
  order: number;
  /** The Instinct result at which it happened, or null if that was before or after all the blows. */
  moment: number | null;
  who: Appearance;
  /** The roll of the trait that was tried, and otherwise of Instinct. */
  roll: CardRoll | null;
  difficulty?: number;
  /** The move that was readied, and at whom. */
  move?: { id: string; name: string; img: string };
  targets?: Appearance[];
  /** The point that raised its roll. */
  passion?: SpentPassion;
}

/** Names a deed among the lines of its card. */
export const deedKey = ({ order }: Deed): string => `deed${order}`;

export const succeeds = ({ roll, difficulty = 0 }: Deed): boolean => !!roll && rollResult(roll) >= difficulty;

/** The rolls that someone made for their Other, in order. */
export const triedBy = (deeds: Deed[], uuid: string): Deed[] =>
  deeds.filter(({ kind, who }) => kind === "tried" && who.uuid === uuid);

export const withDeedRaised = (deed: Deed, passion: SpentPassion): Deed => ({
  ...deed,
  passion,
  roll: deed.roll && raised(deed.roll, passion.name),
});

/** The deeds of a round that is played again, with the points that had been spent on the same rolls. */
export const withRaisesKept = (deeds: Deed[], earlier: Deed[]): Deed[] =>
  deeds.map((deed) => {
    const isSame = ({ kind, who, moment, roll }: Deed): boolean =>
      kind === deed.kind && who.uuid === deed.who.uuid && moment === deed.moment && roll?.trait === deed.roll?.trait;
    const passion = earlier.find((one) => one.passion && isSame(one))?.passion;
    return passion ? withDeedRaised(deed, passion) : deed;
  });
