// The self-check's steps for how Foundry's windows behave, and where they and its scripts stand.
import { t } from "../../../host/i18n";
import { SYSTEM_ID, template } from "../../../host/system";
import { CHRONICLE_SHEET } from "../../../services/chronicle/pages";
import { BaseActorSheet } from "../../shared/base-sheets";
import { SIDEBAR_WIDTH } from "../../shared/placement";
import { find, whileOpen } from "./interface-steps";
import { expectAtMost, expectSame, Skipped, type StepList } from "./step";
import { temporary } from "./temporary";

const cardListeners = (): number => Hooks.events.renderChatMessageHTML?.length ?? 0;

/** Counted as our script loads, before it adds its own. */
const EARLIER_LISTENERS = cardListeners();

function compareListeners(): void {
  expectSame(EARLIER_LISTENERS, 0);
  if (cardListeners() < 2) throw new Skipped(t("SelfCheck.needsChatModule"));
}

/** An actor's sheet as someone who does not own it has it. */
class DropProbe extends BaseActorSheet {
  static override PARTS = { probe: { template: template("onboarding/probe") } };

  drops = 0;

  override get isEditable(): boolean {
    return false;
  }

  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDrop(): Promise<void> {
    this.drops += 1;
  }
}

async function dropOnReadOnly(document: Actor): Promise<void> {
  const sheet = new DropProbe({ document });
  await whileOpen(sheet, (element) => {
    const drop = new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer: new DataTransfer() });
    find(element, ".cc-body").dispatchEvent(drop);
  });
  expectSame(sheet.drops, 1);
}

/** An open sheet is never as narrow as this. */
const MINIMISED_WIDTH = 400;

const minimiseSheet = (actor: Actor): Promise<void> =>
  whileOpen(actor.sheet, async (element) => {
    await actor.sheet?.minimize();
    await Promise.allSettled(element.getAnimations().map(({ finished }) => finished));
    const width = element.offsetWidth;
    await actor.sheet?.maximize();
    expectAtMost(width, MINIMISED_WIDTH);
  });

const raiseByPress = (behind: Actor, before: Actor): Promise<void> =>
  whileOpen(behind.sheet, (rear) =>
    whileOpen(before.sheet, (front) => {
      for (const type of ["pointerdown", "pointerup"]) {
        find(rear, ".window-content").dispatchEvent(new PointerEvent(type, { bubbles: true }));
        expectSame(Number(rear.style.zIndex) > Number(front.style.zIndex), true);
      }
    }),
  );

function measureSidebar(): void {
  if (!ui.sidebar?.expanded) throw new Skipped(t("SelfCheck.needsSidebar"));
  expectAtMost(ui.sidebar.element.offsetWidth, SIDEBAR_WIDTH);
}

/** The chronicle's journal entry relies on this to open our window. */
async function nameOwnSheet(): Promise<void> {
  const { name, flags } = temporary();
  const entry = await JournalEntry.create({ name, flags: { ...flags, core: { sheetClass: CHRONICLE_SHEET } } });
  expectSame(`${SYSTEM_ID}.${entry?.sheet?.constructor.name}`, CHRONICLE_SHEET);
}

export const windowSteps: StepList = ({ chosen, npc }) => [
  { label: t("SelfCheck.Step.drop"), run: () => dropOnReadOnly(npc) },
  { label: t("SelfCheck.Step.minimise"), run: () => minimiseSheet(chosen) },
  { label: t("SelfCheck.Step.raise"), run: () => raiseByPress(chosen, npc) },
  { label: t("SelfCheck.Step.sidebarWidth"), run: measureSidebar },
  { label: t("SelfCheck.Step.ownSheet"), run: nameOwnSheet },
  { label: t("SelfCheck.Step.scriptOrder"), run: compareListeners },
];
