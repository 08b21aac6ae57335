import { flag, group, list, text, type DataOf } from "../fields";

/** What the card of a step stores of the history. The GM's tab rewrites it whenever that changes. */
export const cardStateSchema = () => ({
  history: group({
    /** The id of the latest step that changed what the card shows. */
    step: text(),
    isUndone: flag(),
    /** The parts of its step that have been undone by themselves. */
    undoneParts: list(text()),
  }),
});

export type CardState = DataOf<typeof cardStateSchema>["history"];

export const cardStateOf = ({ system }: ChatMessage): CardState | undefined => Object(system).history;

/** Only a message's author and the GMs can write to it. One whose author has been deleted is the GMs' alone. */
export const isKeptByGM = ({ author }: ChatMessage): boolean => !author || author.isGM;
