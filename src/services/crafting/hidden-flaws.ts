// What the GM can do with a drawback from a secret botch: reveal it, or discard it.
import { wholeFeature } from "../../data/item/blueprint";
import { designOf, everyArtifact, findDesign, type Design } from "../../data/item/find-designs";
import { saveSetting } from "../../data/settings";
import { refuse, requireGM } from "../../host/refusal";
import { seal } from "../../host/secrets";
import { findDocument } from "../../host/system";
import { effectOn, type Effect } from "../../rules/history/effects";
import { nextOrder } from "../../rules/log";
import { defineStep, stepWords } from "../history/steps";
import { rowAt } from "./editing";
import { discardedFlaws, hiddenFlaws } from "./secrets";

interface Revelation {
  uuid: string;
  key: string;
}

const designAt = (uuid: string): Design => designOf(findDocument(uuid)) ?? refuse("artifactGone");

function revealEffects(design: Design, key: string): Effect[] {
  const flaw = hiddenFlaws(design)[key];
  const row = flaw && wholeFeature({ ...flaw, order: nextOrder(design.features) });
  return row ? [effectOn("field", design.parent.uuid, `system.features.${key}`, row)] : [];
}

const requestReveal = defineStep<Revelation>("revealFlaw", {
  subject: ({ uuid, key }) => `${uuid} reveal ${key}`,
  decide({ uuid, key }) {
    const revealed = designAt(uuid);
    const followers = everyArtifact().filter(
      ({ isUnderWay, design }) => isUnderWay && findDesign(design.source) === revealed,
    );
    const effects = [revealed, ...followers].flatMap((design) => revealEffects(design, key));
    return { summary: stepWords("revealFlaw", { item: revealed.parent.name }), effects };
  },
});

/** Checks a key from a caller. With none given, it is that of the oldest hidden drawback. */
function hiddenKey(design: Design, given: string | undefined): string {
  requireGM();
  const hidden = hiddenFlaws(design);
  const [oldest = refuse("noHiddenFlaw")] = Object.keys(hidden);
  rowAt(hidden, given ?? oldest);
  return given ?? oldest;
}

/** Shows the drawback on this artifact or plans, and on every unfinished project that follows them. */
export async function revealFlaw(design: Design, key?: string): Promise<void> {
  await requestReveal({ uuid: design.parent.uuid ?? "", key: hiddenKey(design, key) });
}

const discarding = new foundry.utils.Semaphore(1);

/** Drops the drawback from every artifact and set of plans on which it is still hidden. */
export async function discardFlaw(design: Design, given?: string): Promise<void> {
  const key = hiddenKey(design, given);
  await discarding.add(() => saveSetting("discardedFlaws", JSON.stringify([...discardedFlaws(), seal(key, 0)])));
}
