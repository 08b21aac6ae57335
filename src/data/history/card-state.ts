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
