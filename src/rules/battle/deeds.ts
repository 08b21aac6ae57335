// What a round's card tells besides its blows.
import type { Appearance } from "../exchange/fighter";
import type { CardRoll } from "../rolls/rolls";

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
}
