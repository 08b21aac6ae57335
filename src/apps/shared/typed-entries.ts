// A box in which an entry is typed, and the question that is asked when its text could mean several things.
import { passionRatings } from "../../data/item/passion";
import { ladderWord, signed, t } from "../../host/i18n";
import { levelPath, type Chooser, type Meaning } from "../../services/character/meanings";
import { ask } from "./form-dialog";

function levelWords({ type, level }: Meaning): string {
  if (level === null) return "";
  if (levelPath(type) !== "level" || !Number.isInteger(level)) return signed(level);
  return (type === "passion" && passionRatings().find(({ value }) => value === level)?.label) || ladderWord(level);
}

const meaningView = (meaning: Meaning): { name: string; figures: string; list: string } => ({
  name: meaning.name,
  figures: `${levelWords(meaning)} ${meaning.count === null ? "" : `× ${meaning.count}`}`.trim(),
  list: meaning.kind ? t(`AbilityKind.${meaning.kind}`) : game.i18n.localize(`TYPES.Item.${meaning.type}`),
});

const askMeaning: Chooser = async (text, meanings) => {
  // Someone who types the name of a known Item most likely means that Item.
  const values = {
    meaning: String(
      Math.max(
        0,
        meanings.findIndex(({ known }) => known),
      ),
    ),
  };
  const views = meanings.map((meaning, index) => ({ ...meaningView(meaning), value: String(index) }));
  const isAnswered = await ask({
    title: t("Entry.which", { text: text.trim() }),
    confirm: t("Entry.add"),
    fields: "shared/meanings",
    values,
    context: () => ({ meanings: views }),
    submit: () => {},
  });
  return isAnswered ? meanings[Number(values.meaning)] : undefined;
};

/**
 * Adds what a box holds, and says whether it did. The box is emptied at once, so that the next entry can be typed
 * while this one is saved, and gets its text back if nothing comes of it.
 */
export async function addTyped(
  box: HTMLInputElement,
  add: (text: string, choose: Chooser) => Promise<Item | undefined>,
): Promise<boolean> {
  const typed = box.value;
  box.value = "";
  let added: Item | undefined;
  try {
    added = await add(typed, askMeaning);
  } finally {
    if (!added) box.value ||= typed;
  }
  return !!added;
}
