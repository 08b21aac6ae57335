import { ownViewOf } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { counted, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { activityRules } from "../../rules/downtime/activities";
import { planTogether, weeksAhead } from "../../services/downtime/plans";
import { proposeDowntime } from "../../services/downtime/proposal";
import { ask } from "../shared/form-dialog";

/** Shows a plan for the whole band with its reasons, and applies the ticked rows. A player can tick only their own. */
export function proposeAsking(band: Band): Promise<boolean> {
  const plans = proposeDowntime(band);
  const rows = plans.map(({ actor, activity, reason }) => ({
    ...ownViewOf(actor),
    activity,
    reason,
    icon: activityRules(activity).icon,
    isOwn: actor.isOwner,
  }));
  const time = counted("Craft.Time.week", weeksAhead(band));
  return ask({
    title: t("Downtime.Propose.title"),
    confirm: t("Downtime.Propose.apply"),
    fields: "downtime/proposal",
    width: 600,
    values: { ticked: Object.fromEntries(rows.map(({ isOwn }, index) => [index, isOwn])) },
    context: () => ({ rows, time, hasOthers: rows.some(({ isOwn }) => !isOwn) }),
    submit({ ticked }) {
      const taken = plans.filter((_plan, index) => ticked[index]);
      return taken.length ? planTogether(band, taken) : refuse("noPlanTicked");
    },
  });
}
