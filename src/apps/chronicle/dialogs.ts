// The dialogs in which people write in the chronicle.
import { storedEdits, storedRemarks } from "../../data/chronicle/journal";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { editEntry, remark } from "../../services/chronicle/own-words";
import { chronicleEntryAt, storedChapters, titleOf, toldEntry, usualTitleOf } from "../../services/chronicle/reading";
import { ask, confirmThen } from "../shared/form-dialog";

const WORDS_WIDTH = 480;

const askWords = <Values extends object>(
  title: string,
  values: Values,
  submit: (typed: Values) => unknown,
  context: object,
): Promise<boolean> =>
  ask({
    title,
    confirm: t("Chronicle.save"),
    fields: "chronicle/words",
    width: WORDS_WIDTH,
    values,
    submit,
    context: () => context,
  });

/** Words that the GM leaves as the system had them go on following the facts. */
const ownOnly = (typed: string, told: string): string => (typed.trim() === told ? "" : typed);

/** It starts from what the players read, so that a hidden foe's name is not saved by accident. */
export function rewordDialog(id: string): Promise<boolean> {
  const { entry } = chronicleEntryAt(id);
  const [told, edit] = [toldEntry(entry), storedEdits()[id]];
  const values = { title: edit?.title || told.title, text: edit?.text || told.text };
  const submit = ({ title, text }: typeof values): unknown =>
    editEntry({ id, title: ownOnly(title, told.title), text: ownOnly(text, told.text) });
  return askWords(t("Chronicle.reword"), values, submit, { hasTitle: true, hasText: true });
}

export function retitleDialog(id: string): Promise<boolean> {
  const chapter = storedChapters().find(({ evening }) => evening.id === id) ?? refuse("noEntry");
  const submit = ({ title }: { title: string }): unknown =>
    editEntry({ id, title: ownOnly(title, usualTitleOf(chapter)) });
  return askWords(t("Chronicle.retitle"), { title: titleOf(chapter) }, submit, { hasTitle: true });
}

/** With `key` it changes words that are there already. */
export function remarkDialog(place: { evening?: string; entry?: string; key?: string }): Promise<boolean> {
  const text = place.key ? (storedRemarks()[place.key] ?? refuse("noEntry")).text : "";
  return askWords(t("Chronicle.remark"), { text }, (typed) => remark({ ...place, ...typed }), { hasText: true });
}

export function deleteRemarkAsking(key: string): Promise<boolean> {
  const { author: name } = storedRemarks()[key] ?? refuse("noEntry");
  return confirmThen(t("Sheet.deleteTitle"), t("Chronicle.deleteRemarkQuestion", { name }), () =>
    remark({ key, text: "" }),
  );
}
