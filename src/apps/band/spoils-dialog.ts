import type { Figure } from "../../data/actor/appearance";
import { everyBand, isBand } from "../../data/actor/band";
import { counted, t } from "../../host/i18n";
import { attempt, refuse, requireGM, requireOptions } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { arrivals } from "../../rules/band/stacks";
import { membersOf } from "../../services/band/band";
import { stackOf } from "../../services/band/goods";
import { requireReceiver } from "../../services/band/moving";
import { fallenFoes, isFoe, requireFallen, spoilsOf, takeSpoils, withoutFled } from "../../services/band/spoils";
import type { Lot } from "../../services/band/transfer";
import { nameSinceBattle } from "../../services/battle/numbers";
import { givePrizes, type Fought, type Prize } from "../../services/encounters/prizes";
import { receiverOptions } from "../item/give-dialogs";
import { ask } from "../shared/form-dialog";
import { selectedTokens, type Picks } from "../shared/token-choices";
import { goodsDetail } from "./band-view";

interface SpoilsRow {
  items: Item[];
  name: string;
  img: string | null;
  count: number;
  detail: string;
}

/** One row for each kind of thing, however many of the fallen had one. */
function spoilsRows(spoils: Lot[]): SpoilsRow[] {
  return arrivals({ held: [], incoming: spoils.map(({ item, count }) => stackOf(item, count)) }).map(
    ({ from, count }) => {
      const items = spoils.flatMap(({ item }) => (from.includes(item.uuid ?? "") ? item : []));
      const first = items[0]!;
      const bearers = [...new Set(items.flatMap(({ actor }) => actor ?? []))];
      const whose = bearers.length > 1 ? counted("Spoils.foes", bearers.length) : nameSinceBattle(bearers[0]!);
      return { items, name: first.name, img: first.img ?? null, count, detail: `${goodsDetail(first)} · ${whose}` };
    },
  );
}

function prizeRow({ item, count }: Prize): SpoilsRow {
  const detail = `${goodsDetail(item)} · ${t("Encounter.prize")}`;
  return { items: [], name: item.name, img: item.img ?? null, count, detail };
}

/** Asks about what these actors carry, after any spoils that their encounter `listed`. */
export function askForSpoils(
  actors: Actor[],
  band?: Actor | null,
  listed?: { fought: Fought; prizes: Prize[] },
): Promise<boolean> {
  const rows = [...(listed?.prizes.map(prizeRow) ?? []), ...spoilsRows(spoilsOf(actors))];
  if (!rows.length) refuse("noSpoils");
  const bands = [...new Set([...(isBand(band) ? [band] : []), ...everyBand()])];
  const players = game.actors.filter((actor) => isCharacter(actor) && actor.hasPlayerOwner);
  const receivers = [...new Set([...bands, ...bands.flatMap(membersOf), ...players])];
  if (!receivers.length) refuse("noSpoilsReceiver");
  return ask<{ to: string | null; take: Picks }>({
    title: t("Spoils.title"),
    confirm: t("Spoils.take"),
    fields: "band/spoils-dialog",
    width: 420,
    values: { to: receivers[0]!.uuid, take: Object.fromEntries(rows.map((_, index) => [index, true])) },
    context: ({ take }) => ({
      rows: rows.map((row, index) => ({ ...row, on: take[index] })),
      receivers: receiverOptions(receivers),
    }),
    async submit({ to, take }) {
      const receiver = requireReceiver(findActor(to));
      const items = rows.flatMap((row, index) => (take[index] ? row.items : []));
      const prizes = listed?.prizes.filter((_, index) => take[index]) ?? [];
      if (!items.length && !prizes.length) refuse("tickSomething");
      if (listed && prizes.length) await givePrizes(listed.fought, prizes, receiver);
      if (items.length) await takeSpoils(receiver, actors, { items });
    },
  });
}

export interface SpoilsOptions {
  /** The fallen and captive foes on the scene and any selected foes, if left out. */
  fallen?: Figure[];
  /** Whose hoard is offered first. */
  band?: Actor | null;
}

/** GM only. Asks which of the things that the fallen carry are taken, and who gets them. */
export const spoilsDialog = (options: SpoilsOptions = {}): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const selected = withoutFled(
      selectedTokens()
        .map(({ actor }) => actor)
        .filter(isFoe),
    );
    const { fallen = [...fallenFoes(), ...selected], band } = requireOptions(options);
    const actors = requireFallen(fallen);
    if (!actors.length) refuse("nobodyFallen");
    return askForSpoils(actors, band);
  });
