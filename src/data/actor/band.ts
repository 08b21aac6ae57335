import { WORKSHOPS } from "../../rules/crafting/workshop";
import { DEFAULT_SEARCH_DIFFICULTY, MAX_WEEKS } from "../../rules/downtime/activities";
import { allowUnless, editedFields, guarding } from "../edit-guards";
import { choice, flag, group, html, integer, level, list, text } from "../fields";
import { formatSchema } from "../format";

const bandSchema = () => ({
  ...formatSchema(),
  /** The uuids of world actors. One that has been deleted stays listed until it is dropped with a note. */
  members: list(text()),
  retainers: list(text()),
  /** Where its members' projects start. */
  workshop: choice(WORKSHOPS, "basic"),
  /** Whether all who see the band see everyone's wounds, Passion, experience and projects. */
  showsFigures: flag(true),
  downtime: group({
    /** Those that the GM has granted, and that have not passed yet. */
    weeks: integer(0, { min: 0, max: MAX_WEEKS }),
    difficulty: level(DEFAULT_SEARCH_DIFFICULTY),
    /** The id of the card of its latest stretch. */
    latest: text(),
    /** The weeks that other bands have passed, and that this one has yet to spend. */
    unspent: integer(0, { min: 0 }),
  }),
  notes: html(),
});

const GM_BAND_FIELDS = ["members", "retainers", "workshop", "showsFigures", "downtime"];

/** The id of each band that this client has prepared, so that finding one does not search every actor in the world. */
const bandIds = new Set<string>();

/** A war band. Its hoard is its own Items. It is not a character: it has no traits or wounds, and bears nothing. */
export class BandModel extends foundry.abstract.TypeDataModel<ReturnType<typeof bandSchema>, Actor> {
  static override defineSchema = bandSchema;

  static override LOCALIZATION_PREFIXES = ["CROWE.Actor", "CROWE.Band"];

  override prepareBaseData(): void {
    if (this.parent.id) bandIds.add(this.parent.id);
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    return game.user.isGM || allowUnless(guarding(editedFields(this.parent, changes), GM_BAND_FIELDS, "gmOnly"));
  }
}

export type Band = Actor & { system: BandModel };

export const isBand = (value: unknown): value is Band => value instanceof Actor && value.type === "band";

/** The bands in the world's own directory. */
export const everyBand = (): Band[] => [...bandIds].map((id): unknown => game.actors.get(id)).filter(isBand);

/** Whether the actor with this uuid is one of the band's members or retainers. */
export const isInBand = ({ system }: Band, uuid: string | null | undefined): boolean =>
  [...system.members, ...system.retainers].includes(uuid ?? "");

/** The band of which this actor is a member, or else a retainer. An unlinked token goes by its base actor. */
export function bandOf(actor: Actor | null | undefined): Band | null {
  const uuid = game.actors.get(actor?.id ?? "")?.uuid ?? "";
  const bands = everyBand();
  return (
    bands.find(({ system }) => system.members.includes(uuid)) ??
    bands.find(({ system }) => system.retainers.includes(uuid)) ??
    null
  );
}
