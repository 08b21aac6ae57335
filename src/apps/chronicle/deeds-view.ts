// A Chosen's deeds and an artifact's story, as their sheets and a death's card list them.
import { storedAnnals } from "../../data/chronicle/annals";
import type { ArtifactModel } from "../../data/item/artifact";
import { capitalised, t } from "../../host/i18n";
import { bearerOf } from "../../host/system";
import { deedsOf, renownOf } from "../../rules/chronicle/deeds";
import { distinctPeople, type Known, type Person } from "../../rules/chronicle/facts";
import { WOUNDS } from "../../rules/health/wounds";
import { publicName } from "../../data/actor/appearance";
import { thingOf } from "../../services/chronicle/scribe";
import { andList, Voice } from "../../services/chronicle/voice";

export interface Labelled {
  label: string;
  word: string;
  /** A longer account, below the word. */
  detail?: string;
}

/** A list of the felled names the latest so many. */
const MOST_FELLED = 30;

function woundWords(voice: Voice, { level = 0, by }: Known<"blow">): string {
  const wound = t(`Outcome.${WOUNDS[level] ?? "nearDeath"}`);
  return by ? t("Chronicle.Deeds.worstFrom", { wound, by: voice.names(by) }) : wound;
}

function felledRow(voice: Voice, label: string, felled: Person[]): Labelled {
  const names = capitalised(voice.victims(...felled.slice(-MOST_FELLED)));
  return {
    label,
    word: String(felled.length),
    detail: felled.length > MOST_FELLED ? t("Chronicle.Deeds.lately", { names }) : names,
  };
}

export function deedsView({ uuid }: Pick<Actor, "uuid">): Labelled[] {
  const voice = new Voice(storedAnnals());
  const { battles, felled, worst, forged } = deedsOf(voice.annals, uuid ?? "", voice.knows);
  const none = t("Chronicle.Deeds.none");
  return [
    { label: t("Chronicle.Deeds.battles"), word: String(battles) },
    felledRow(voice, t("Chronicle.Deeds.felled"), felled),
    { label: t("Chronicle.Deeds.worst"), word: worst ? woundWords(voice, worst) : none },
    { label: t("Chronicle.Deeds.forged"), word: andList(forged.map(({ name }) => name)) || none },
  ];
}

/** Only what there is to say. */
export function renownView(artifact: ArtifactModel): Labelled[] {
  if (artifact.parent.pack) return [];
  const voice = new Voice(storedAnnals());
  const { makers, helpers, bearers, felled } = renownOf(voice.annals, thingOf(artifact).id);
  const holder = bearerOf(artifact.parent);
  const now = holder ? [{ uuid: holder.uuid ?? "", name: publicName(holder), isOurs: true }] : [];
  const made = voice.names(...makers);
  const rows = [
    {
      label: t("Chronicle.Deeds.makers"),
      word: made && helpers.length ? t("Chronicle.Deeds.helped", { makers: made, helpers: andList(helpers) }) : made,
    },
    { label: t("Chronicle.Deeds.bearers"), word: voice.names(...distinctPeople([...bearers, ...now])) },
    ...(felled.length ? [felledRow(voice, t("Chronicle.Deeds.felled"), felled)] : []),
  ];
  return rows.filter(({ word }) => word).map((row) => ({ ...row, word: capitalised(row.word) }));
}
