import { t } from "../../host/i18n";
import { confirmThen } from "./form-dialog";

/** Asks before something on a sheet is deleted. */
export const confirmDeletion = (name: string, remove: () => unknown): Promise<boolean> =>
  confirmThen(t("Sheet.deleteTitle"), t("Sheet.deleteQuestion", { name }), remove);
