// What a project is built with, and how one choice of that differs from another.
import { tabulate } from "../numbers";
import { TIERS, type Assistants, type Tier, type Workshop } from "./workshop";

/** An assistant or component named on a project. The name is kept in case its document is deleted. */
interface Named {
  uuid: string;
  name: string;
}

/** The workshop, assistants and components, as a project stores them. */
export interface ChosenMeans {
  workshop: Workshop;
  assistants: Record<Tier, number>;
  namedAssistants: Record<string, Named & { tier: Tier }>;
  /** How many components are counted, or null for just as many as the rating requires. */
  components: number | null;
  setAside: Record<string, Named>;
}

/** The counted assistants, with one more for each of these tiers. */
export const joinedBy = (counted: Assistants, tiers: Tier[]): Record<Tier, number> =>
  tabulate(TIERS, (tier) => (counted[tier] ?? 0) + tiers.filter((one) => one === tier).length);

export type MeansChange =
  | { kind: "workshop"; from: Workshop; to: Workshop }
  | { kind: "assistants"; tier: Tier; from: number; to: number }
  | { kind: "components"; from: number; to: number }
  | ({ kind: "joined"; tier: Tier } & Named)
  | ({ kind: "left" | "setAside" | "takenBack" } & Named);

const missingFrom = <Row>(rows: Record<string, Row>, others: object): Row[] =>
  Object.entries(rows).flatMap(([key, row]) => (key in others ? [] : [row]));

/** How two choices of workshop, assistants and components differ. The rating calls for `required` components. */
export function meansChanges(before: ChosenMeans, after: ChosenMeans, required: number): MeansChange[] {
  const counted = [
    { kind: "workshop", from: before.workshop, to: after.workshop } as const,
    ...TIERS.map(
      (tier) => ({ kind: "assistants", tier, from: before.assistants[tier], to: after.assistants[tier] }) as const,
    ),
    { kind: "components", from: before.components ?? required, to: after.components ?? required } as const,
  ];
  const joined = Object.entries(after.namedAssistants).filter(
    ([key, { tier }]) => before.namedAssistants[key]?.tier !== tier,
  );
  return [
    ...counted.filter(({ from, to }) => from !== to),
    ...joined.map(([, row]) => ({ ...row, kind: "joined" as const })),
    ...missingFrom(before.namedAssistants, after.namedAssistants).map((row) => ({ ...row, kind: "left" as const })),
    ...missingFrom(after.setAside, before.setAside).map((row) => ({ ...row, kind: "setAside" as const })),
    ...missingFrom(before.setAside, after.setAside).map((row) => ({ ...row, kind: "takenBack" as const })),
  ];
}
