// What the GM can do with a drawback from a secret botch: reveal it, or discard it.
import { wholeFeature } from "../../data/item/blueprint";
import { designOf, everyArtifact, findDesign, type Design } from "../../data/item/find-designs";
import { saveSetting } from "../../data/settings";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireGM } from "../../host/refusal";
import { seal } from "../../host/secrets";
import { findDocument } from "../../host/system";
import { nextOrder } from "../../rules/log";
import { rowAt } from "./editing";
import { discardedFlaws, hiddenFlaws } from "./secrets";

interface Revelation {
  uuid: string;
  key: string;
}

const designAt = (uuid: string): Design => designOf(findDocument(uuid)) ?? refuse("artifactGone");

function revealWrites(design: Design, key: string): Write[] {
  const flaw = hiddenFlaws(design)[key];
  if (!flaw) return [];
  const row = wholeFeature({ ...flaw, order: nextOrder(design.features) });
  return [() => design.parent.update({ [`system.features.${key}`]: row })];
}

const requestReveal = defineCommand<Revelation>("revealFlaw", {
  subject: ({ uuid, key }) => `${uuid} reveal ${key}`,
  commit: ({ uuid, key }) => revealWrites(designAt(uuid), key),
  followUp({ uuid, key }) {
    const revealed = designAt(uuid);
    if (hiddenFlaws(revealed)[key]) refuse("stepBlocked");
    return everyArtifact()
      .filter(({ isUnderWay, design }) => isUnderWay && findDesign(design.source) === revealed)
      .flatMap((follower) => revealWrites(follower, key));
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
