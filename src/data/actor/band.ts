import { WORKSHOPS } from "../../rules/crafting/workshop";
import { DEFAULT_SEARCH_DIFFICULTY, MAX_WEEKS } from "../../rules/downtime/activities";
import { choice, group, html, integer, level, list, serial, text } from "../fields";
import { formatSchema } from "../format";
import { allowUnless, editedFields, guarding } from "../item/edits";

const bandSchema = () => ({
  ...formatSchema(),
  /** The uuids of world actors. One that has been deleted stays listed until it is dropped with a note. */
  members: list(text()),
  retainers: list(text()),
  /** Where its members' projects start. */
  workshop: choice(WORKSHOPS, "basic"),
  downtime: group({
    /** Those that the GM has granted, and that have not passed yet. */
    weeks: integer(0, { min: 0, max: MAX_WEEKS }),
    difficulty: level(DEFAULT_SEARCH_DIFFICULTY),
    /** The id of the card of its latest stretch. */
    latest: text(),
    /** Goes up whenever time passes or is undone. A request names the revision that it saw, so it acts once. */
    revision: serial(),
  }),
  notes: html(),
});

const GM_FIELDS = ["members", "retainers", "workshop", "downtime"];

/** A war band. Its hoard is its own Items. It is not a character: it has no traits or wounds, and bears nothing. */
export class BandModel extends foundry.abstract.TypeDataModel<ReturnType<typeof bandSchema>, Actor> {
  static override defineSchema = bandSchema;

  static override LOCALIZATION_PREFIXES = ["CROWE.Actor", "CROWE.Band"];

  protected override async _preUpdate(changes: object): Promise<boolean> {
    return game.user.isGM || allowUnless(guarding(editedFields(this.parent, changes), GM_FIELDS, "gmOnly"));
  }
}

export type Band = Actor & { system: BandModel };

export const isBand = (value: unknown): value is Band => value instanceof Actor && value.type === "band";
