// The window in which stat blocks are pasted, with its preview, and the button that copies one.
import { counted, listWords, t } from "../../host/i18n";
import { attempt, notify, reasonFor, refuse, requireCharacter, requireGM, requireOwner } from "../../host/refusal";
import { looseKey } from "../../rules/character/names";
import type { Block } from "../../rules/stat-blocks/block";
import { blockRows, writeBlock, type BlockRow } from "../../rules/stat-blocks/write";
import { blockOf } from "../../services/stat-blocks/lexicon";
import {
  blocksIn,
  createFromBlocks,
  itemChanges,
  loadLibrary,
  blockName,
  rewriteFromBlock,
  type Library,
} from "../../services/stat-blocks/stat-blocks";
import { addSidebarButton } from "../shared/core-ui";
import { showSheet } from "../shared/detached";
import { ask } from "../shared/form-dialog";

/** The preview draws no more blocks than this, nor more lines of one, so that typing stays quick. */
const MOST_SHOWN = 20;

interface BlockView {
  name: string;
  rows: BlockRow[];
  unread: { line: number; text: string }[];
  warnings: string[];
}

const isUnderstood = ({ notes }: Block): boolean => notes.every(({ unreadAt }) => !unreadAt);

function warningsFor(block: Block, rewritten?: Actor): string[] {
  const names = new Set(
    block.items.flatMap(({ type, name, figures }) =>
      type === "weapon" ? [] : [name, ...figures.formerly].map(looseKey),
    ),
  );
  const unskilled = block.items.filter(
    ({ type, figures: { skill } }) =>
      type === "weapon" && !names.has(looseKey(skill)) && !(looseKey(skill) in block.attributes),
  );
  const { added = [], removed = [] } = rewritten ? itemChanges(rewritten, block) : {};
  const lost = removed.filter((item) => !added.some(({ type, name }) => type === item.type && name === item.name));
  return [
    unskilled.length ? t("StatBlock.unskilled", { weapons: listWords(unskilled.map(({ name }) => name)) }) : [],
    lost.length ? t("StatBlock.removes", { items: listWords(lost.map(({ name }) => name)) }) : [],
  ].flat();
}

function blockView(block: Block, { lexicon }: Library, rewritten?: Actor): BlockView {
  const notes = block.notes.filter(({ unreadAt }) => !unreadAt).slice(0, MOST_SHOWN);
  const unread = block.notes.flatMap(({ text, unreadAt }) => (unreadAt ? { line: unreadAt, text } : []));
  return {
    name: block.name || (rewritten?.name ?? blockName(block)),
    rows: blockRows({ ...block, notes }, lexicon),
    unread: unread.slice(0, MOST_SHOWN),
    warnings: warningsFor(block, rewritten),
  };
}

function previewOf(text: string, library: Library, actor?: Actor): object {
  if (!text.trim()) return {};
  try {
    const blocks = blocksIn(text, library);
    // Of many blocks, those that need a look come first.
    const ranked =
      blocks.length > MOST_SHOWN
        ? blocks.toSorted((a, b) => Number(isUnderstood(a)) - Number(isUnderstood(b)))
        : blocks;
    const others = actor ? blocks.length - 1 : blocks.length;
    const rewrite = actor && t("StatBlock.rewrite", { name: actor.name });
    return {
      blocks: ranked
        .slice(0, MOST_SHOWN)
        .map((block) => blockView(block, library, block === blocks[0] ? actor : undefined)),
      more: blocks.length > MOST_SHOWN && t("StatBlock.more", { count: blocks.length - MOST_SHOWN }),
      confirm: rewrite
        ? others
          ? counted("StatBlock.rewriteAndCreate", others, { name: actor.name })
          : rewrite
        : counted("StatBlock.create", others),
    };
  } catch (error) {
    return { problem: reasonFor(error) };
  }
}

async function useBlocks(text: string, library: Library, actor?: Actor): Promise<void> {
  const blocks = blocksIn(text, library);
  if (actor) await rewriteFromBlock(actor, blocks.shift()!, library);
  const created = await createFromBlocks(blocks, library);
  if (created.length === 1 && !actor) void showSheet(created[0]);
  else if (created.length) notify(counted("StatBlock.created", created.length));
}

/** GM only. Given an NPC, it starts with that NPC's block, and rewrites it from the first block in the text. */
export const statBlockDialog = (actor?: Actor): Promise<boolean> =>
  attempt(async () => {
    requireGM();
    if (actor && requireCharacter(actor).type !== "npc") refuse("npcOnly");
    const library = await loadLibrary(actor);
    const isWritten = actor && (actor.items.size > 0 || !!actor.system.notes);
    await ask({
      title: actor ? t("StatBlock.of", { name: actor.name }) : t("StatBlock.title"),
      confirm: actor ? t("StatBlock.rewrite", { name: actor.name }) : counted("StatBlock.create", 1),
      fields: "stat-blocks/paste",
      preview: "stat-blocks/preview",
      width: 860,
      values: { text: isWritten ? writeBlock(blockOf(actor), library.lexicon) : "" },
      context: ({ text }) => previewOf(text, library, actor),
      submit: ({ text }) => useBlocks(text, library, actor),
    });
  });

export async function copyStatBlock(actor: Actor): Promise<void> {
  requireOwner(actor);
  const { lexicon } = await loadLibrary(actor);
  await game.clipboard.copyPlainText(writeBlock(blockOf(actor), lexicon));
  notify(t("StatBlock.copied", { name: actor.name }));
}

export function registerStatBlocks(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const button = game.user.isGM && addSidebarButton(element, "paste", "fa-paste", () => statBlockDialog());
    if (!button) return;
    button.append(t("StatBlock.sidebarButton"));
    button.ariaLabel = button.dataset.tooltipText = t("StatBlock.title");
  });
}
