import { ChosenModel } from "../../data/actor/chosen";
import { removal } from "../../host/generation";
import { labelled } from "../../host/i18n";
import { template } from "../../host/system";
import { KINDS, PANTHEONS } from "../../rules/character/character";
import { inOrder } from "../../rules/log";
import { appActions } from "../shared/actions";
import { openCreation } from "../onboarding/register";
import { PROJECT_ACTIONS, projectsTabContext } from "../crafting/register";
import { experienceDialog } from "./record-dialogs";
import { CroweActorSheet } from "./actor-sheet";
import type { Context, Parts } from "./actor-sheet";
import type { FirstRenderOptions } from "../shared/base-sheets";

const TABS = ["main", "powers", "projects", "effects", "record", "notes"];

const tab = (path: string): Parts[string] => ({ template: template(path), scrollable: [""] });

export class ChosenSheet extends CroweActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-chosen"],
    position: { width: 720, height: 700 },
    actions: appActions<ChosenSheet>({
      ...PROJECT_ACTIONS,
      create: ({ document }) => openCreation(document),
      addExperience: ({ document: { system } }) => system instanceof ChosenModel && experienceDialog(system),
      removeExperience: ({ document }, { key = "" }) => document.update(removal("system.experience", key)),
    }),
  };

  static override PARTS: Parts = {
    header: { template: template("actor/header") },
    wounds: { template: template("health/wounds") },
    tabs: { template: template("shared/tabs") },
    main: tab("actor/main"),
    powers: tab("actor/powers"),
    projects: tab("crafting/projects-tab"),
    effects: tab("actor/effects-tab"),
    record: tab("actor/record"),
    notes: tab("actor/notes"),
  };

  static override TABS = {
    primary: { tabs: TABS.map((id) => ({ id, label: `CROWE.Tab.${id}` })), initial: "main" },
  };

  protected override async _prepareContext(options: FirstRenderOptions): Promise<Context> {
    const context = await super._prepareContext(options);
    const { system, limited } = this.document;
    if (limited || !(system instanceof ChosenModel)) return context;
    const pantheons = labelled("Pantheon", PANTHEONS);
    return Object.assign(context, {
      isChosen: true,
      tabs: this._prepareTabs("primary"),
      kinds: labelled("Kind", KINDS),
      pantheons: Object.values(pantheons),
      pantheon: pantheons[system.pantheon] ?? system.pantheon,
      experience: inOrder(system.experience).map(([id, line]) => ({ id, ...line })),
      unspentExperience: system.unspentExperience,
      projects: await projectsTabContext(this.document),
    });
  }

  /** The pantheon is typed or picked by its name, and a known one is stored by its key. */
  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    const data = super._processFormData(event, form, formData);
    const typed = foundry.utils.getProperty(data, "system.pantheon");
    const known = Object.entries(labelled("Pantheon", PANTHEONS)).find(([, name]) => name === typed);
    if (known) foundry.utils.setProperty(data, "system.pantheon", known[0]);
    return data;
  }
}
