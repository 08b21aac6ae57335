// The buttons that lead from a project or a Projects tab to the downtime window.
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { artifactAt } from "../../services/crafting/editing";
import { memberBandOf, planDowntime } from "../../services/downtime/plans";
import type { Actions } from "../shared/actions";
import { openDowntime } from "./window";

export const DOWNTIME_PROJECT_ACTIONS: Actions<unknown> = {
  openDowntime: (_subject, { band }) => openDowntime(findActor(band)),
  async craftInDowntime(_subject, { uuid }) {
    const { maker, parent } = artifactAt(uuid);
    await planDowntime(maker ?? refuse("noCrafter"), { activity: "craft", project: parent });
    await openDowntime(memberBandOf(maker));
  },
};
