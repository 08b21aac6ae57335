// Where the chronicle's facts are stored: on the steps of the history, and on its pages of tales once those have aged.
import { SYSTEM_ID } from "../../host/system";
import { Annals } from "../../rules/chronicle/annals";
import type { Tale } from "../../rules/chronicle/facts";
import { historyPages, storedHistory, unpack } from "../history/journal";

const unpackedTales = new WeakMap<JournalEntryPage, { packed: string; tales: Tale[] }>();

export function talesOn(page: JournalEntryPage): Tale[] {
  const packed = page.getFlag(SYSTEM_ID, "tales");
  if (packed && unpackedTales.get(page)?.packed !== packed) unpackedTales.set(page, { packed, tales: unpack(packed) });
  return packed ? unpackedTales.get(page)!.tales : [];
}

/** The history is held weakly, so that its steps are freed once it is deleted. */
let cachedAnnals: { history: WeakRef<object>; annals: Annals } | undefined;

/** All that the chronicle knows. It is the same object until a tale is added, removed or sealed anew. */
export function storedAnnals(): Annals {
  const history = storedHistory();
  if (cachedAnnals?.history.deref() === history) return cachedAnnals.annals;
  // While a step is ageing, its tale is in both places.
  const aged = historyPages().flatMap((page) => talesOn(page).filter(({ id }) => !history.find(id)?.tale));
  const tales = [...aged, ...history.steps.flatMap(({ tale }) => tale ?? [])].sort((a, b) => a.order - b.order);
  const earlier = cachedAnnals?.annals;
  const isSame = earlier?.tales.length === tales.length && earlier.isStartOf(tales);
  cachedAnnals = { history: new WeakRef(history), annals: earlier && isSame ? earlier : new Annals(tales, earlier) };
  return cachedAnnals.annals;
}
