import { takeBreak } from "../../services/battle/breaks";
import { t } from "../../host/i18n";
import { attempt, notify, requireGM } from "../../host/refusal";
import { template } from "../../host/system";
import { postRecap } from "../../services/chronicle/api";
import { openChronicle } from "../chronicle/window";
import { openForecast } from "../encounters/forecast-window";
import { announceNewRound } from "../exchange/new-round";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { openBand } from "../shared/open-band";
import { mobDialog } from "../exchange/attack-dialog";
import { askForRollDialog } from "../rolls/group-dialogs";
import { contestDialog, storyDialog } from "../story/dialogs";
import { harmDialog } from "../health/health-dialogs";
import { openHistory } from "../history/window";
import { openBattle } from "./board";

const TOOLS_ID = "clan-crowe-gm-tools";

/** The buttons that a GM wants to hand during a fight. */
export class GmTools extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: TOOLS_ID,
    classes: ["clan-crowe"],
    window: { title: "CROWE.Tools.title" },
    position: { width: 280, left: 110, top: 70 },
    actions: appActions<GmTools>({
      battle: openBattle,
      forecast: () => openForecast(),
      newRound: announceNewRound,
      async takeBreak() {
        await takeBreak();
        notify(t("Notice.break"));
      },
      mob: (_app, _data, { shiftKey }) => mobDialog({ skip: shiftKey }),
      harm: () => harmDialog(),
      story: () => storyDialog(),
      contest: contestDialog,
      call: askForRollDialog,
      band: openBand,
      history: () => openHistory(),
      chronicle: () => openChronicle(),
      recap: postRecap,
    }),
  };

  static override PARTS = { tools: { template: template("battle/gm-tools") } };
}

export const openGmTools = (): Promise<boolean> =>
  attempt(() => {
    requireGM();
    return (foundry.applications.instances.get(TOOLS_ID) ?? new GmTools()).render({ force: true });
  });
