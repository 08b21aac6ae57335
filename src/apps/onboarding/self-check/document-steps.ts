// The self-check's steps for what we assume of Foundry's documents.
import { ArtifactModel } from "../../../data/item/artifact";
import { modelOf } from "../../../data/item/model-of";
import { actorsInPlay } from "../../../host/actors-in-play";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { ensureMap, mapOf } from "../../../host/scene-map";
import { findActor } from "../../../host/system";
import { wound } from "../../../services/health/wounds";
import { FORD_MAP, starterAdventure } from "../adventure";
import { expectSame, type StepList } from "./step";
import { temporary } from "./temporary";

export async function makeScene(data: Partial<Scene.CreateData> = {}): Promise<Scene> {
  const scene = await Scene.create({
    ...data,
    ...temporary(),
    folder: null,
    active: false,
    navigation: false,
    tokens: [],
  });
  return scene ?? refuse("noItem");
}

async function copyStarterScene(): Promise<void> {
  const [ford] = (await starterAdventure()).scenes;
  const scene = await makeScene((ford ?? refuse("noPack")).toObject());
  await ensureMap(scene, FORD_MAP);
  expectSame(mapOf(scene), FORD_MAP.src);
  await Object.assign(new Image(), { src: FORD_MAP.src }).decode();
}

async function woundUnlinkedToken(base: Actor): Promise<void> {
  const scene = await makeScene();
  const [token] = await scene.createEmbeddedDocuments("Token", [
    { name: base.name, actorId: base.id, actorLink: false },
  ]);
  const actor = token?.actor ?? refuse("noActor");
  const before = base.system.health.marks.length;
  await wound(actor, 7);
  expectSame(findActor(actor.uuid)?.statuses.has("incapacitated"), true);
  expectSame(base.system.health.marks.length, before);
  expectSame(actorsInPlay().includes(actor), true);
}

/** Only this client's hearing can be tried from here. */
async function overlapWrites(actor: Actor): Promise<void> {
  const sent = [1, 2, 3, 4, 5];
  const heard: number[] = [];
  const listener = Hooks.on("updateActor", (updated) => {
    if (updated === actor) heard.push(updated.sort);
  });
  try {
    await Promise.all(sent.map((sort) => actor.update({ sort })));
  } finally {
    Hooks.off("updateActor", listener);
  }
  expectSame(heard.join(), sent.join());
}

async function createTwice(): Promise<void> {
  const before = game.journal.size;
  const data = { ...temporary(), _id: foundry.utils.randomID() };
  await JournalEntry.create({ ...data }, { keepId: true });
  // A refusal is as good as an overwrite.
  await Promise.allSettled([JournalEntry.create({ ...data }, { keepId: true })]);
  expectSame(game.journal.size - before, 1);
}

/** A project takes its band's workshop only if `_preCreate` can tell that none was given. */
async function startProjectAtHome(): Promise<void> {
  const parent = await Actor.create({ ...temporary(), type: "band", system: { workshop: "advanced" } });
  const item = parent && (await Item.create({ name: parent.name, type: "artifact" }, { parent }));
  expectSame(modelOf(item, ArtifactModel)?.workshop, "advanced");
}

/** "é" in UTF-16, behind its byte-order mark. */
async function readWideText(): Promise<void> {
  const file = new File([new Uint8Array([0xff, 0xfe, 0xe9, 0])], "wide.json");
  expectSame(await foundry.utils.readTextFromFile(file), "é");
}

export const documentSteps: StepList = ({ npc }) => [
  { label: t("SelfCheck.Step.map"), run: copyStarterScene },
  { label: t("SelfCheck.Step.token"), run: () => woundUnlinkedToken(npc) },
  { label: t("SelfCheck.Step.order"), run: () => overlapWrites(npc) },
  { label: t("SelfCheck.Step.oneId"), run: createTwice },
  { label: t("SelfCheck.Step.homeWorkshop"), run: startProjectAtHome },
  { label: t("SelfCheck.Step.wideText"), run: readWideText },
];
