// An artifact's way from idea to finish, read from the rows that are added to its log.
import type { StoredStep } from "../../data/history/journal";
import { findArtifact, type ArtifactModel } from "../../data/item/artifact";
import type { WorkEvent } from "../../data/item/artifact-schema";
import { namedAssistantsOf } from "../../data/item/artifact-workshop";
import { findDesign } from "../../data/item/find-designs";
import type { WorkStage } from "../../rules/chronicle/facts";
import { eventPath } from "../../rules/conditions/log";
import { applyEvent, currentTask, foldProject, type Project } from "../../rules/crafting/project";
import { markOf } from "../../rules/history/effects";
import type { Flaw } from "../crafting/secrets";
import { isOurs, thingOf, type Scribe } from "./scribe";

const CONSTRUCTION_ENDS = { passed: "finished", botch: "flawed", stall: "failed" } as const;

/** What a drawback does, where it says so, and otherwise its name. */
export const flawWords = ({ detail, name }: Flaw = {}): string => detail || name || "";

/** The keys of what one row of a log can tell: that the work began there, and what the row brought about. */
export const workKeys = (artifactId: string, path: string): [string, string] => [
  markOf(artifactId, `${path} begun`),
  markOf(artifactId, path),
];

function stageAfter({ kind, task, ending }: WorkEvent, project: Project, { design }: ArtifactModel): WorkStage | null {
  if (kind === "restart") return "restarted";
  if (ending === "none") return null;
  if (task === "construction") return CONSTRUCTION_ENDS[ending];
  return currentTask(project, design) === "construction" ? "designed" : null;
}

/**
 * Tells of one row, and moves `project` past it. `flaw` names what a botch in the construction left. A row that its
 * owner rolled in private tells nothing.
 */
export function noteWorkRow(
  scribe: Scribe,
  artifact: ArtifactModel,
  project: Project,
  [key, event]: [string, WorkEvent],
  flaw?: string,
): void {
  const isFirst = !project.begun;
  applyEvent(project, event);
  const { maker, design, rating } = artifact;
  const who = maker ? scribe.personOf(maker) : undefined;
  if (event.whispered || who?.mask) return;
  const thing = thingOf(artifact);
  const helpers = namedAssistantsOf(artifact).flatMap(({ name, absence }) => (absence ? [] : name));
  const work = { kind: "work", artifact: thing, maker: who, helpers, route: design.route, rating } as const;
  const [begunKey, stageKey] = workKeys(thing.id, eventPath(key));
  const stage = stageAfter(event, project, artifact);
  if (isFirst) scribe.add(begunKey, { ...work, stage: "begun", days: 0, helpers: [] });
  if (stage) scribe.add(stageKey, { ...work, stage, days: project.days, flaw: stage === "flawed" ? flaw : undefined });
}

export function noteWork(scribe: Scribe, { effects, isPublic }: StoredStep): void {
  const rows = effects.filter(({ kind }) => kind === "roll");
  for (const [uuid, own] of Map.groupBy(rows, (effect) => effect.uuid)) {
    const artifact = findArtifact(uuid);
    if (!artifact || !(isPublic || isOurs(artifact.maker))) continue;
    const project = foldProject(artifact);
    for (const { path, to } of own) {
      const key = path.slice(eventPath("").length);
      const flaw = effects.find(
        (one) => one.uuid === uuid && one.kind === "field" && one.path === `system.features.${key}`,
      );
      noteWorkRow(scribe, artifact, project, [key, to as WorkEvent], flawWords(Object(flaw?.to)));
    }
  }
}

/** A drawback from a secret botch is told when the GM reveals it, if the players have the thing. */
export function noteFlaw(scribe: Scribe, { kind, effects: [effect] }: StoredStep): void {
  const design = kind === "revealFlaw" && effect && findDesign(effect.uuid);
  const holder = design && design.parent.actor;
  if (!design || !holder || !(isOurs(holder) || holder.type === "band")) return;
  const artifact = thingOf(design);
  scribe.add(markOf(artifact.id, effect.path), { kind: "flaw", artifact, flaw: flawWords(Object(effect.to)) });
}
