import { ChosenModel } from "../../data/actor/chosen";
import { optionsOf } from "../../data/item/metadata";
import { labelled, t } from "../../host/i18n";
import { KINDS, PANTHEONS } from "../../rules/character/character";
import { requireOneOf } from "../../rules/errors";
import { allowAsked, declineAsked, EXPERIENCE_ENTRIES } from "../../services/character/experience";
import { chosenOf } from "../../services/character/ledger";
import { deedsView } from "../chronicle/deeds-view";
import { openChronicle } from "../chronicle/window";
import { PROJECT_ACTIONS, projectsTabContext } from "../crafting/register";
import { appActions } from "../shared/actions";
import type { FirstRenderOptions } from "../shared/base-sheets";
import { fieldView, type FieldView } from "../shared/field-views";
import {
  CroweActorSheet,
  FRAME_PARTS,
  scrolling,
  tabsOf,
  type ActorContext,
  type Parts,
  type Tabs,
} from "./actor-sheet";
import { admitAsking } from "./admission";
import { advancementDialog } from "./advancement-dialog";
import { openCreation } from "./creation-window";
import { LEDGER_PAGE, ledgerView, undoLedgerLine, type LedgerView } from "./experience";

interface ChosenView {
  isChosen: true;
  canAdmit: boolean;
  /** The Chosen's kind, patron and pantheon, as one line. */
  calling: string;
  callingFields: FieldView[];
  ledger: LedgerView;
}

/** A known pantheon's name, or else what was typed. */
function pantheonName({ pantheon }: ChosenModel): string {
  const known = PANTHEONS.find((key) => key === pantheon);
  return known ? t(`Pantheon.${known}`) : pantheon;
}

function chosenView(chosen: ChosenModel, ledgerLines: number): ChosenView {
  const actor = chosen.parent;
  const pantheon = pantheonName(chosen);
  return {
    isChosen: true,
    canAdmit: game.user.isGM && !chosen.inPlay && !actor.pack && !actor.isToken,
    calling: [t(`Kind.${chosen.kind}`), chosen.patron, pantheon].filter(Boolean).join(" · "),
    callingFields: [
      fieldView(actor, "kind", { options: optionsOf(labelled("Kind", KINDS)) }),
      fieldView(actor, "patron"),
      fieldView(actor, "pantheon", { value: pantheon, suggestions: Object.values(labelled("Pantheon", PANTHEONS)) }),
      ...["inPlay", "practitioner", "exempt"].map((path) => fieldView(actor, path, { disabled: !game.user.isGM })),
    ],
    ledger: ledgerView(chosen, ledgerLines),
  };
}

export class ChosenSheet extends CroweActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-chosen"],
    actions: appActions<ChosenSheet>({
      ...PROJECT_ACTIONS,
      create: ({ document }) => openCreation(document),
      chronicle: ({ document }) => openChronicle(document),
      admit: ({ document }) => admitAsking(document),
      advance: ({ document }, { buys = "raise", raises }) =>
        advancementDialog(document, { entry: requireOneOf("entry", buys, EXPERIENCE_ENTRIES), trait: raises }),
      removeExperience: ({ document }, { key = "" }) => undoLedgerLine(document, key),
      approveAsk: ({ document }, { key = "" }) => allowAsked(document, key, chosenOf(document).asked[key]),
      declineAsk: ({ document }, { key = "" }) => declineAsked(document.uuid ?? "", key),
      earlierExperience: (sheet) => sheet.showEarlierExperience(),
    }),
  };

  static override PARTS: Parts = {
    ...FRAME_PARTS,
    main: scrolling("character/main"),
    powers: scrolling("character/powers"),
    projects: scrolling("crafting/projects-tab"),
    effects: scrolling("character/effects-tab"),
    record: scrolling("character/record"),
    notes: scrolling("character/notes-tab"),
  };

  static override TABS: Tabs = tabsOf("main", "powers", "projects", "effects", "record", "notes");

  #ledgerLines = LEDGER_PAGE;

  protected override get isReadyForPlay(): boolean {
    const { system } = this.document;
    return system instanceof ChosenModel && system.inPlay;
  }

  async showEarlierExperience(): Promise<void> {
    this.#ledgerLines += LEDGER_PAGE;
    await this.render();
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<ActorContext> {
    if (options.isFirstRender) this.#ledgerLines = LEDGER_PAGE;
    const context = await super._prepareContext(options);
    const { system, limited } = this.document;
    if (limited || !(system instanceof ChosenModel)) return context;
    const projects = await projectsTabContext(this.document);
    return Object.assign(context, chosenView(system, this.#ledgerLines), { projects, deeds: deedsView(this.document) });
  }

  /** The pantheon is typed or picked by its name, and a known one is stored by its key. */
  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    const data = super._processFormData(event, form, formData);
    const typed = foundry.utils.getProperty(data, "system.pantheon");
    const known = PANTHEONS.find((key) => t(`Pantheon.${key}`) === typed);
    if (known) foundry.utils.setProperty(data, "system.pantheon", known);
    return data;
  }
}
