// The Maintenance that falls due during a band's downtime.
import type { Band } from "../../data/actor/band";
import { artifactsIn, type ArtifactModel } from "../../data/item/artifact";
import { daysUntilDue } from "../../data/item/artifact-upkeep";
import { carriesOpenly, membersOf, retainersOf } from "../band/band";
import { calendar } from "../crafting/roll-terms";

export interface Due {
  artifact: ArtifactModel;
  /** Its key in `system.features`. */
  key: string;
  task: string;
  /** Days from now. Below 0 it is overdue already. */
  days: number;
  isKeptUp: boolean;
  /** Only the GM may read of it. */
  isSecret: boolean;
}

/** What would be overdue after this many weeks, on anything that the band carries or hoards. */
export function maintenanceDue(band: Band, weeks: number): Due[] {
  const held = [...membersOf(band), ...retainersOf(band), band].flatMap(({ items }) => artifactsIn(items));
  const tasks = held
    .filter(({ isMade }) => isMade)
    .flatMap((artifact) =>
      Object.entries(artifact.features)
        .filter(([, { kind }]) => kind === "maintenance")
        .map(([key, row]) => ({
          artifact,
          key,
          task: row.detail || row.name,
          days: daysUntilDue(artifact, key, row),
          isKeptUp: !!artifact.keptUp[key],
          isSecret: !!artifact.parent.actor && !carriesOpenly(band, artifact.parent.actor),
        })),
    );
  return tasks.filter(({ days }) => days < weeks * calendar().week);
}
