import type { Band } from "../../data/actor/band";
import { counted, t } from "../../host/i18n";
import { attempt, refuse, refuseIf } from "../../host/refusal";
import { findActor, template } from "../../host/system";
import { ACTIVITIES, isCrafting } from "../../rules/downtime/activities";
import { requireOneOf } from "../../rules/errors";
import { requireBand } from "../../services/band/band";
import { keepUp } from "../../services/crafting/attunement";
import { artifactAt } from "../../services/crafting/editing";
import { originalWarning } from "../../services/crafting/sources";
import { fellingsIn } from "../../services/downtime/ailments";
import { maintenanceDue } from "../../services/downtime/maintenance";
import { grantDowntime, mayPlan, planDowntime, type Plan } from "../../services/downtime/plans";
import { scheduleOf } from "../../services/downtime/schedule";
import { passTime } from "../../services/downtime/time";
import { newWeeksOf } from "../../services/downtime/weeks";
import { APPROVAL_ACTIONS } from "../item/artifact-actions";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { openingOptions } from "../shared/detached";
import { fieldProblem } from "../shared/field-checks";
import { confirmThen } from "../shared/form-dialog";
import { isControl, type Control } from "../shared/held-values";
import { shareKeyboard } from "../shared/keyboard";
import { save } from "../shared/saves";
import { proposeAsking } from "./proposal-dialog";
import { downtimeView } from "./window-view";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** The GM is asked first if a condition would fell someone in that time, or a copy would destroy its original. */
function passAsking({ band, isLater: later }: DowntimeWindow): Promise<unknown> {
  const schedule = scheduleOf(band);
  const fellings = fellingsIn(schedule, newWeeksOf(band, band.system.downtime.weeks, later));
  const destroyed = schedule.map((one) => (isCrafting(one) && one.project ? originalWarning(one.project) : ""));
  const losses = [fellings, ...destroyed].filter(Boolean).join(" ");
  const pass = (): Promise<unknown> => passTime(band, { later, despiteHarm: !!fellings });
  const title = t("Downtime.pass", { time: counted("Craft.Time.week", band.system.downtime.weeks) });
  return losses ? confirmThen(title, t("Downtime.passAnyway", { losses }), pass) : pass();
}

const idFor = ({ id }: Band): string => `clan-crowe-downtime-${id}`;

const memberAt = (uuid: string | undefined): Actor => findActor(uuid) ?? refuse("noActor");

/** The box of weeks in a window or on a sheet, which Grant reads. */
export function grantTyped(band: Actor, root: HTMLElement): Promise<void> {
  const box = root.querySelector<HTMLInputElement>("[data-weeks]");
  refuseIf(fieldProblem(box));
  return grantDowntime(band, { weeks: box?.valueAsNumber });
}

/** Enter in the box of weeks grants them. Once they are granted, it only changes how many. */
export function grantOnEnter(band: Actor, frame: HTMLElement): void {
  frame.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target as Element).matches("[data-weeks]:not([data-edits])")) return;
    event.preventDefault();
    void attempt(() => grantTyped(band, frame));
  });
}

/** Changes one part of a member's plan, and keeps the rest. */
function amendPlan(band: Band, actor: Actor, change: Partial<Plan>): Promise<void> {
  const { activity, project, trait, note } = scheduleOf(band).find((one) => one.actor === actor) ?? refuse("noActor");
  return planDowntime(actor, { activity, project: project?.parent, trait: trait || undefined, note, ...change });
}

/** Where a band plans its downtime. Everyone sees every row, and changes those that they own. */
export class DowntimeWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["clan-crowe", "cc-downtime"],
    window: { resizable: true },
    position: { width: 760 },
    actions: appActions<DowntimeWindow>({
      ...APPROVAL_ACTIONS,
      choose: (window, { member, activity }) => window.choose(memberAt(member), activity),
      grant: ({ band, element }) => grantTyped(band, element),
      propose: ({ band }) => proposeAsking(band),
      withdrawGrant: ({ band }) => grantDowntime(band, { weeks: 0 }),
      async keepAllUp({ band, isLater }) {
        const due = maintenanceDue(band, downtimeView(band, isLater).newWeeks).filter(
          ({ artifact }) => artifact.parent.isOwner,
        );
        for (const { artifact, key } of due) await keepUp(artifact, key, true);
      },
      passTime: passAsking,
    }),
  };

  static override PARTS = {
    header: { template: template("downtime/header") },
    plans: { template: template("downtime/plans"), scrollable: [""] },
    footer: { template: template("downtime/footer") },
  };

  /** The GM has ticked that these weeks come after those that other bands have passed. */
  isLater = false;

  constructor(readonly band: Band) {
    super({ id: idFor(band) });
  }

  static openFor(band: Band): DowntimeWindow | null {
    const open = foundry.applications.instances.get(idFor(band));
    return open instanceof DowntimeWindow ? open : null;
  }

  override get title(): string {
    return t("Downtime.titleFor", { name: this.band.name });
  }

  /** Choices are saved in the order that they were pressed. A second press on the chosen one keeps its details. */
  choose(actor: Actor, pressed: unknown): Promise<void> {
    const activity = requireOneOf("activity", pressed, ACTIVITIES);
    const isChosen = (): boolean =>
      scheduleOf(this.band).some((one) => one.actor === actor && one.isChosen && one.activity === activity);
    return save(this, null, () => isChosen() || planDowntime(actor, { activity }));
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    const context = { tabs: {}, ...downtimeView(this.band, this.isLater) };
    return context;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    this.element.addEventListener("change", ({ target }) => {
      if (!isControl(target) || !target.dataset.edits) return;
      void save(this, target, this.#editIn(target));
    });
    grantOnEnter(this.band, this.element);
  }

  /** The write for a changed control. Its value is read now, since the write waits for those before it. */
  #editIn(control: Control): () => unknown {
    const { band } = this;
    const { value, dataset } = control;
    const row = control.closest<HTMLElement>("li")?.dataset ?? {};
    const [problem, isTicked] = [fieldProblem(control), control.matches(":checked")];
    const edits: Record<string, () => unknown> = {
      weeks: () => grantDowntime(band, { weeks: Number(value) }),
      difficulty: () => grantDowntime(band, { difficulty: Number(value) }),
      project: () => amendPlan(band, memberAt(row.member), { project: artifactAt(value).parent }),
      trait: () => amendPlan(band, memberAt(row.member), { trait: value }),
      note: () => amendPlan(band, memberAt(row.member), { note: value }),
      later: () => Object.assign(this, { isLater: isTicked }).render(),
      keepUp: () => keepUp(artifactAt(row.uuid), row.feature, isTicked),
    };
    return problem ? () => refuseIf(problem) : edits[dataset.edits ?? ""]!;
  }
}

export const openDowntime = (given: Actor | null): Promise<boolean> =>
  attempt(() => {
    const band = requireBand(given);
    if (!mayPlan(band)) refuse("notOwner", { name: band.name });
    return DowntimeWindow.openFor(band)?.render({ force: true }) ?? new DowntimeWindow(band).render(openingOptions());
  });
