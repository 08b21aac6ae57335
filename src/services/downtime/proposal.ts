// Plan for the band: puts a band to the rule as plain data, and words what it proposes.
import type { Band } from "../../data/actor/band";
import type { ArtifactModel } from "../../data/item/artifact";
import { isLaidLow, rowKeyOf } from "../../data/item/artifact-workshop";
import { counted, percent, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { forecastWhole, POOR_ODDS } from "../../rules/crafting/whole-forecast";
import { ampleComponents, assistantDice, requiredComponents, type Assistants } from "../../rules/crafting/workshop";
import { activityRules, isCrafting, searchOdds, worstAfter } from "../../rules/downtime/activities";
import { planForBand, type BandHand, type BandJob, type JobOdds, type Proposal } from "../../rules/downtime/band-plan";
import { forecastStretch } from "../../rules/downtime/forecast";
import type { Labour } from "../../rules/downtime/labour";
import { isDead, requireBand, seesFiguresIn } from "../band/band";
import { whyCannotAssist } from "../crafting/assistants";
import { componentsToHand } from "../crafting/components";
import { awaitsApproval } from "../crafting/prerequisites";
import { diceWords } from "../crafting/quantity-text";
import { termsFor } from "../crafting/roll-terms";
import { planRoll } from "../rolls/rolls";
import { assignmentFor, mayPlan, projectsFor, weeksAhead, type Plan } from "./plans";
import { labourOn, scheduleOf, teamFor, tierOn, whyStuck, type Assignment } from "./schedule";

/** A plan that `planDowntime` takes, with whom it is for and why. */
export interface ProposedPlan extends Plan {
  actor: Actor;
  /** It is "" where it would tell of figures that this user may not see. */
  reason: string;
}

/** A job, with what its reasons are worded from. */
interface WordedJob extends BandJob {
  project: ArtifactModel;
  /** It needs components that are within reach, but have not been put on it. */
  awaitsUse: boolean;
  labourWith(team: Assistants): Labour;
}

/** Training and what the GM narrates are a player's own business, so nothing else is proposed for them. */
const isOwnAffair = ({ actor, activity }: Assignment): boolean =>
  (activity === "train" || activity === "other") && !(activityRules(activity).isStrenuous && isLaidLow(actor));

/** A seeker keeps the trait and the note that they chose. */
const searchBy = (now: Assignment): Assignment =>
  now.activity === "seek" ? now : assignmentFor(now.actor, { activity: "seek" }, []);

const bandHandOf = (now: Assignment, band: Band): BandHand => ({
  id: now.actor.uuid ?? "",
  wound: worstAfter(now.actor.system.health, null),
  findChance: searchOdds(planRoll(now.actor, searchBy(now).trait), band.system.downtime.difficulty),
});

/** The project that they chose, or else their likeliest that has been put to the GM. A mere idea is left alone. */
function projectOf(now: Assignment, schedule: Assignment[]): ArtifactModel | undefined {
  const isMeant = (project: ArtifactModel): boolean => !awaitsApproval(project) || project.approval === "asked";
  const chosen = isCrafting(now) && now.project?.maker === now.actor ? [now.project] : [];
  return [...chosen, ...projectsFor(now.actor, "craft", schedule).filter(isMeant)].find(
    (one) => !whyStuck(one, withRetainersOn(one, schedule)),
  );
}

/** Counts the components within reach toward a need, and adds them to `claimed` so that no other job counts them. */
function stillToFind(project: ArtifactModel, total: number, claimed: Map<Item, ArtifactModel>): number {
  let left = total - project.allComponents;
  for (const { parent, countsAs } of componentsToHand(project)) {
    if (left <= 0 || (claimed.get(parent) ?? project) !== project) continue;
    claimed.set(parent, project);
    left -= countsAs;
  }
  return Math.max(0, left);
}

/** The schedule with no member's help, and with that of each retainer whom the project names. */
const withRetainersOn = (project: ArtifactModel, schedule: Assignment[]): Assignment[] =>
  schedule.map((one) => {
    const helps = !one.isMember && !isLaidLow(one.actor) && rowKeyOf(one.actor) in project.namedAssistants;
    return { ...one, activity: "assist", project: helps ? project : null };
  });

/** Many of the teams that are tried add the same dice, and so share one forecast. */
function rememberedOdds(labourWith: (team: Assistants, isEased?: boolean) => Labour): BandJob["odds"] {
  const known = new Map<string, JobOdds>();
  const forecast = (labour: Labour): JobOdds => ({
    finish: forecastWhole(labour).finish,
    reached: forecastStretch(labour).progress / labour.termsOf("construction").goal,
  });
  return (team, isEased = false) => {
    const key = `${assistantDice(team)} ${isEased}`;
    const odds = known.get(key) ?? forecast(labourWith(team, isEased));
    known.set(key, odds);
    return odds;
  };
}

function jobsOf(hands: Assignment[], schedule: Assignment[], weeks: number): WordedJob[] {
  const claimed = new Map<Item, ArtifactModel>();
  return hands.flatMap((now) => {
    const [project, { actor: maker }] = [projectOf(now, schedule), now];
    if (!project) return [];
    const [required, ample] = [requiredComponents(project.rating), ampleComponents(project.rating)];
    const lacking = stillToFind(project, required, claimed);
    const unhelped = withRetainersOn(project, schedule);
    const labour = labourOn(project, maker, unhelped, weeks);
    const labourWith = (assistants: Assistants, isEased = false): Labour => ({
      ...labour,
      canBuild: !lacking,
      termsOf: (task) => termsFor(project, maker, task, { assistants, ...(isEased && { components: ample }) }),
    });
    const helpers = hands.filter(({ actor }) => !whyCannotAssist(actor, project));
    return {
      id: project.parent.uuid ?? "",
      crafter: maker.uuid ?? "",
      isDesigned: project.task === "construction",
      lacking,
      easing: stillToFind(project, ample, new Map(claimed)) - lacking,
      team: teamFor(project, unhelped),
      helpers: Object.fromEntries(helpers.map(({ actor }) => [actor.uuid, tierOn(project, actor)])),
      odds: rememberedOdds(labourWith),
      project,
      awaitsUse: !lacking && project.allComponents < required,
      labourWith,
    };
  });
}

function craftReason({ project, lacking, awaitsUse, labourWith }: WordedJob, team: Assistants): string {
  const labour = labourWith(team);
  const [{ designed, complete }, { finish }] = [forecastStretch(labour), forecastWhole(labour)];
  const words = { project: project.parent.name, now: percent(lacking ? designed : complete), ever: percent(finish) };
  return [
    t(lacking ? "Downtime.Propose.designs" : "Downtime.Propose.builds", words),
    awaitsUse && t("Downtime.Propose.awaitsUse"),
    finish < POOR_ODDS && t("Downtime.Propose.poorOdds"),
  ]
    .filter(Boolean)
    .join(" ");
}

function reasonOf(proposal: Proposal, { wound, findChance }: BandHand, job: WordedJob | undefined): string {
  if (proposal.activity === "rest" || !job) {
    const isWounded = proposal.activity === "rest" && proposal.why === "wounded";
    return wound && isWounded
      ? t("Downtime.Propose.wounded", { wound: t(`Outcome.${wound}`) })
      : t("Downtime.Propose.free");
  }
  if (proposal.activity === "craft") return craftReason(job, proposal.team);
  const project = job.project.parent.name;
  if (proposal.activity === "seek")
    return counted(`Downtime.Propose.${proposal.why}`, job[proposal.why], { project, chance: percent(findChance) });
  const { without, with: helped } = proposal;
  const figure = percent(without.finish) === percent(helped.finish) ? "reached" : "finish";
  const words = {
    project,
    dice: diceWords(proposal.dice),
    from: percent(without[figure]),
    to: percent(helped[figure]),
  };
  return t(`Downtime.Propose.${figure}`, words);
}

/** What each living member had best do with the weeks that are granted, or with a season. It changes nothing. */
export function proposeDowntime(given: Actor): ProposedPlan[] {
  const band = requireBand(given);
  if (!mayPlan(band)) refuse("notOwner", { name: band.name });
  const schedule = scheduleOf(band);
  const living = schedule.filter(({ isMember, actor }) => isMember && !isDead(actor));
  const open = living.filter((one) => !isOwnAffair(one));
  const [hands, jobs] = [open.map((one) => bandHandOf(one, band)), jobsOf(open, schedule, weeksAhead(band))];
  const proposals = planForBand(hands, jobs);
  return living.map((now): ProposedPlan => {
    const { actor, activity, trait, note } = now;
    const [proposal, hand] = [proposals[open.indexOf(now)], hands[open.indexOf(now)]];
    // A search that the player chose is better than a rest that nobody needs.
    const keepsSearch = activity === "seek" && proposal?.activity === "rest" && proposal.why === "free";
    if (!proposal || !hand || keepsSearch)
      return { actor, activity, trait: trait || undefined, note, reason: t("Downtime.Propose.ownChoice") };
    const job = jobs.find(({ id }) => "job" in proposal && id === proposal.job);
    const search = searchBy(now);
    const details =
      proposal.activity === "seek" ? { trait: search.trait, note: search.note } : { project: job?.project.parent };
    const isSeen = [actor, job?.project.maker ?? actor].every((one) => seesFiguresIn(band, one));
    const reason = isSeen ? reasonOf(proposal, hand, job) : "";
    return { actor, activity: proposal.activity, ...details, reason };
  });
}
