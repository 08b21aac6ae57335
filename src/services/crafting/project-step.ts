// The shape of every step on a project.
import { storedHistory, type StoredStep } from "../../data/history/journal";
import { ArtifactModel, findArtifact } from "../../data/item/artifact";
import type { Asker, Write } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { notify, refuse, requireGM, requireOwner } from "../../host/refusal";
import { isSealed, isSealing, open, seal } from "../../host/secrets";
import { eventPath } from "../../rules/conditions/log";
import { isStage } from "../../rules/crafting/project";
import { defineStep, type Decision } from "../history/steps";
import { verdictWrites } from "./approval";
import { artifactAt } from "./editing";
import { knownLog } from "./secrets";

interface ProjectStep<Details> {
  isGMOnly?: boolean;
  /** Every client receives a request, so a GM's has such details sealed. */
  isSecret?(details: Details): boolean;
  decide(artifact: ArtifactModel, details: Details, asker: Asker): Decision | null | Promise<Decision | null>;
}

type Prepare<Details> = () => Details | Promise<Details>;

const rolledOn = ({ effects }: StoredStep): ArtifactModel[] =>
  [...new Set(effects.flatMap(({ kind, uuid }) => (kind === "roll" ? uuid : [])))].flatMap(
    (uuid) => findArtifact(uuid) ?? [],
  );

/** A GM who works on a project approves it by doing so, and the card that asked says so. */
export function approvalWrites(stepId: string): Write[] {
  const step = storedHistory().find(stepId);
  return (step ? rolledOn(step) : []).flatMap((artifact) =>
    artifact.approval === "granted" ? verdictWrites(artifact, "granted") : [],
  );
}

/** No card says that a secret roll botched, so the GM who made it gets a notice. */
export function tellOfSecretBotches(step: StoredStep): void {
  for (const artifact of rolledOn(step)) {
    const events = Object.entries(knownLog(artifact)).filter(([key]) =>
      step.effects.some(({ path }) => path === eventPath(key)),
    );
    if (events.some(([, { task, botch }]) => botch && isStage(task)))
      notify(t("Craft.secretBotch", { name: artifact.parent.name }));
  }
}

/** A player could copy a sealed text into a request of their own, so only a GM's is opened. */
function openedDetails<Details>(details: Details | string, user: User): Details {
  if (!isSealed(details)) return details;
  requireGM(user);
  return open<Details>(details) ?? refuse("requestSealed");
}

/** Defines a step that is taken once for each revision of an artifact, however often it is asked for. */
export function defineProjectStep<Details>(
  kind: string,
  rules: ProjectStep<Details>,
): (artifact: ArtifactModel, prepare: Prepare<Details>) => Promise<void> {
  type Args = { artifact: ArtifactModel; prepare: Prepare<Details> };
  const authorise = (artifact: ArtifactModel, user: User): void =>
    rules.isGMOnly ? requireGM(user) : requireOwner(artifact.parent, user);
  const request = defineStep<Args, { uuid: string; revision: number; details: Details | string }>(kind, {
    subject: ({ artifact }) => artifact.subject,
    async prepare({ artifact, prepare }) {
      authorise(artifact, game.user);
      const { parent, revision } = artifact;
      const details = await prepare();
      const isSecret = isSealing() && rules.isSecret?.(details);
      return { uuid: parent.uuid ?? "", revision, details: isSecret ? seal(details) : details };
    },
    authorise: ({ uuid }, user) => authorise(artifactAt(uuid), user),
    decide: ({ uuid, revision, details }, asker) =>
      artifactAt(uuid).revision === revision
        ? rules.decide(artifactAt(uuid), openedDetails(details, asker.user), asker)
        : null,
    followUp: (_payload, { id }) => approvalWrites(id),
    onDone: tellOfSecretBotches,
  });
  return async (artifact, prepare) => void (await request({ artifact, prepare }));
}
