// Shows what a refresh from the compendium would change, with a tick for each Item and each change.
import { counted, listWords, t } from "../../host/i18n";
import { notify, refuse } from "../../host/refusal";
import { valueAt } from "../../rules/plain-data";
import {
  applyRevisions,
  compareWithSources,
  isAdvised,
  requireRefreshable,
  type ItemRevision,
} from "../../services/refresh/refresh";
import type { Sources } from "../../services/refresh/sources";
import { ask } from "../shared/form-dialog";
import { valueWords } from "./revision-words";

/** By the index of the Item, and of the revision among all. */
type RefreshTicks = Record<"items" | "revisions", Record<number, boolean>>;

/** What could not be compared, in sentences. */
function unreadNotes({ name }: Actor, { items, actor }: Sources): string[] {
  const notes = (["gone", "hidden"] as const).flatMap((why) => {
    const names = listWords(items.map(({ item, source }) => source === why && item.name));
    return names ? t(`Refresh.Unread.${why}`, { names }) : [];
  });
  return actor ? [...notes, t(`Refresh.UnreadActor.${actor}`, { name })] : notes;
}

function revisionView({ field, from, to, item, source, mayBeOwn, whyNot }: ItemRevision): object {
  const [before, after] = [valueWords(field, from, item), valueWords(field, to, source)];
  const isNewPicture = field === "moves" && valueAt(from, "img") !== valueAt(to, "img");
  const unseen = before === after && t(isNewPicture ? "Refresh.onlyPicture" : "Refresh.onlyDetails");
  const note = whyNot || (mayBeOwn && t("Refresh.mayBeOwn")) || unseen;
  const isLong = field !== "img" && before.length + after.length > 50;
  return { label: t(`Refresh.Field.${field}`), before, after, isPicture: field === "img", isLong, note };
}

export async function refreshDialog(actor: Actor): Promise<void> {
  requireRefreshable(actor);
  const { sources, revisions } = await compareWithSources(actor, game.user);
  const notes = unreadNotes(actor, sources);
  if (!revisions.length) return notify([t("Refresh.upToDate", { name: actor.name }), ...notes].join(" "));
  const groups = [...Map.groupBy(revisions, ({ item }) => item).values()];
  const groupOf = (revision: ItemRevision): ItemRevision[] => groups.find((group) => group.includes(revision))!;
  // An Item with nothing advised starts unticked, so that one tick takes all that it is allowed.
  const startsTicked = (one: ItemRevision): boolean => (groupOf(one).some(isAdvised) ? isAdvised(one) : !one.whyNot);
  const ticked = (ticks: RefreshTicks): ItemRevision[] =>
    revisions.filter((one, index) => ticks.revisions[index] && ticks.items[groups.indexOf(groupOf(one))]);
  await ask<RefreshTicks>({
    title: t("Refresh.titleFor", { name: actor.name }),
    confirm: t("Refresh.title"),
    fields: "refresh/revisions",
    preview: "refresh/unread",
    width: 600,
    values: {
      items: { ...groups.map((group) => group.some(isAdvised)) },
      revisions: { ...revisions.map(startsTicked) },
    },
    context: (ticks) => ({
      notes,
      confirm: counted("Refresh.confirm", new Set(ticked(ticks).map(({ item }) => item)).size),
      items: groups.map((group, at) => {
        const { item, source } = group[0]!;
        const rows = group.map((one) => {
          const [index, isLocked] = [revisions.indexOf(one), !ticks.items[at] || !!one.whyNot];
          return { ...revisionView(one), index, isLocked, on: ticks.revisions[index] };
        });
        const sourceName = source.name !== item.name && source.name;
        const isLocked = group.every(({ whyNot }) => whyNot);
        return { id: item.id, name: item.name, img: item.img, sourceName, isLocked, on: ticks.items[at], rows };
      }),
    }),
    async submit(ticks) {
      const chosen = ticked(ticks);
      if (!chosen.length) refuse("tickAChange");
      await applyRevisions(actor, chosen);
      notify(t("Refresh.done"));
    },
  });
}
