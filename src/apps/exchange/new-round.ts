import { t } from "../../host/i18n";
import { notify } from "../../host/refusal";
import { newRound } from "../../services/battle/rounds";

export async function announceNewRound(): Promise<void> {
  await newRound();
  notify(t("Notice.newRound"));
}
