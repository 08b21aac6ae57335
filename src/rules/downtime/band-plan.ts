// Proposes what each member of a band should do with a stretch of downtime, and why.
import { assistantDice, MAX_ASSISTANTS, TIERS, type Assistants, type Tier } from "../crafting/workshop";
import { joinedBy } from "../crafting/workshop-changes";
import { WOUNDS, type Wound } from "../health/wounds";
import { range, sum } from "../numbers";

/** A living member who has not chosen something of their own, such as training. */
export interface BandHand {
  id: string;
  /** Their worst wound. */
  wound: Wound | null;
  /** The chance that their search finds a component. */
  findChance: number;
}

export interface JobOdds {
  /** The chance that the project is ever finished. */
  finish: number;
  /** The mean part of its goal that construction has reached when the stretch ends, from 0 to 1. */
  reached: number;
}

/** A project that one of the hands could work on. */
export interface BandJob {
  id: string;
  crafter: string;
  /** Its design is finished, so its crafter has nothing to do while a component is lacking. */
  isDesigned: boolean;
  /** How many components must still be found, and how many more than that would ease the work. */
  lacking: number;
  easing: number;
  /** The assistants that it has whatever the hands do. */
  team: Assistants;
  /** The hands who may assist on it, each with their tier. */
  helpers: Record<string, Tier>;
  /** `isEased` counts the easing components as found. */
  odds(team: Assistants, isEased?: boolean): JobOdds;
}

export type Proposal = { id: string } & (
  | { activity: "rest"; why: "wounded" | "free" }
  | { activity: "craft"; job: string; team: Assistants }
  | { activity: "assist"; job: string; dice: number; without: JobOdds; with: JobOdds }
  | { activity: "seek"; job: string; why: "lacking" | "easing" }
);

/** Nobody gives up a whole downtime to add less than this to a chance, or to the part of a goal that is reached. */
const WORTH_A_STRETCH = 0.01;

const isAtLeast = ({ wound }: BandHand, level: Wound): boolean =>
  !!wound && WOUNDS.indexOf(wound) >= WOUNDS.indexOf(level);

/** The band as the proposal takes shape. `free` is who has no task yet, the best seeker first. */
interface ProposalDraft {
  free: BandHand[];
  jobs: BandJob[];
  helping: Map<BandJob, BandHand[]>;
  seeking: Map<BandJob, BandHand[]>;
}

const teamOn = (job: BandJob, hands: BandHand[]): Assistants =>
  joinedBy(
    job.team,
    hands.map(({ id }) => job.helpers[id]!),
  );

function giveTask(draft: ProposalDraft, task: "helping" | "seeking", job: BandJob, hands: BandHand[]): void {
  draft[task].set(job, [...(draft[task].get(job) ?? []), ...hands]);
  draft.free = draft.free.filter((hand) => !hands.includes(hand));
}

/** Sends the best seekers left until `isEnough` says so. */
function sendSeekers(draft: ProposalDraft, job: BandJob, isEnough: (seekers: BandHand[]) => boolean): void {
  for (const hand of draft.free.filter(({ findChance }) => findChance > 0)) {
    if (!isEnough(draft.seeking.get(job) ?? [])) giveTask(draft, "seeking", job, [hand]);
  }
}

/** Each group that could join the job next, with what it adds for each head. Some tiers add a die only in twos or threes. */
function groupsFor(
  { free, helping }: ProposalDraft,
  job: BandJob,
): { job: BandJob; hands: BandHand[]; gain: number }[] {
  const present = helping.get(job) ?? [];
  const rank = ({ id }: BandHand): number => TIERS.indexOf(job.helpers[id]!);
  const able = free
    .filter(({ id }) => id in job.helpers)
    .sort((a, b) => rank(b) - rank(a) || a.findChance - b.findChance);
  const team = teamOn(job, present);
  const room = Math.min(able.length, MAX_ASSISTANTS - sum(Object.values(team)));
  const before = job.odds(team);
  return range(1, room).flatMap((count) => {
    const hands = able.slice(0, count);
    const after = job.odds(teamOn(job, [...present, ...hands]));
    // Help counts only in construction, so it is wasted on a stretch in which little of that is rolled.
    const isUsed = after.reached - before.reached > WORTH_A_STRETCH / 10;
    const gain = (after.finish - before.finish + after.reached - before.reached) / count;
    return isUsed && gain >= WORTH_A_STRETCH ? [{ job, hands, gain }] : [];
  });
}

function sendHelpers(draft: ProposalDraft): void {
  const groups = draft.jobs.flatMap((job) => (job.lacking ? [] : groupsFor(draft, job)));
  const [best] = groups.sort((a, b) => b.gain - a.gain);
  if (!best) return;
  giveTask(draft, "helping", best.job, best.hands);
  sendHelpers(draft);
}

/** How many components are worth finding. Those that would only ease the work are not, if it will be done by then. */
function worthFinding({ helping }: ProposalDraft, job: BandJob): number {
  const team = teamOn(job, helping.get(job) ?? []);
  const { finish, reached } = job.odds(team);
  const gain = (job.odds(team, true).finish - finish) * (1 - reached);
  return job.lacking + (gain >= WORTH_A_STRETCH ? job.easing : 0);
}

function proposalsFor({ helping, seeking }: ProposalDraft, job: BandJob): Proposal[] {
  const [helpers = [], seekers = []] = [helping.get(job), seeking.get(job)];
  const team = teamOn(job, helpers);
  const help = {
    dice: assistantDice(team) - assistantDice(job.team),
    without: job.odds(job.team),
    with: job.odds(team),
  };
  const why = job.lacking ? "lacking" : "easing";
  return [
    ...(job.lacking && job.isDesigned ? [] : [{ id: job.crafter, activity: "craft" as const, job: job.id, team }]),
    ...helpers.map(({ id }): Proposal => ({ id, activity: "assist", job: job.id, ...help })),
    ...seekers.map(({ id }): Proposal => ({ id, activity: "seek", job: job.id, why })),
  ];
}

/**
 * One proposal for each hand, in their order. Whoever is Hurt rests, and a crafter only if Very Hurt. Then one seeks for
 * each component that is lacking, helpers go where they add most, and whoever is left seeks if a find would be of use.
 */
export function planForBand(hands: BandHand[], offered: BandJob[]): Proposal[] {
  const jobs = offered.filter(({ crafter }) =>
    hands.some((hand) => hand.id === crafter && !isAtLeast(hand, "veryHurt")),
  );
  const isBusy = ({ id }: BandHand): boolean =>
    jobs.some((job) => job.crafter === id && !(job.lacking && job.isDesigned));
  const free = hands.filter((hand) => !isBusy(hand) && !isAtLeast(hand, "hurt"));
  const draft: ProposalDraft = {
    free: free.sort((a, b) => b.findChance - a.findChance),
    jobs,
    helping: new Map(),
    seeking: new Map(),
  };
  for (const job of jobs) sendSeekers(draft, job, ({ length }) => length >= job.lacking);
  sendHelpers(draft);
  for (const job of jobs.toSorted((a, b) => b.lacking - a.lacking)) {
    const wanted = worthFinding(draft, job);
    sendSeekers(draft, job, (seekers) => sum(seekers.map(({ findChance }) => findChance)) >= wanted);
  }
  const tasks = jobs.flatMap((job) => proposalsFor(draft, job));
  return hands.map(
    (hand) =>
      tasks.find(({ id }) => id === hand.id) ?? {
        id: hand.id,
        activity: "rest",
        why: isAtLeast(hand, "hurt") ? "wounded" : "free",
      },
  );
}
