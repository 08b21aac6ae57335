import { addMark } from "../../rules/health/boxes";
import { capacity, VERY_HURT, WOUNDS, type Mark, type WoundTrack } from "../../rules/health/wounds";
import type { FileField } from "./parse-file";
import { leftovers, line, type Report } from "./report";

const MOST_EXTRA_SCRATCHES = 30;
export interface Wounds {
  log: Record<string, { kind: "wound"; order: number; amount: number }>;
  scale: { extraScratches: number };
}

/**
 * The old track may have had more boxes than ours. Scratches get the boxes that they need, and a graver wound moves
 * up to a free box. One that would fell a character who could act, or leave a fallen one worse off, is noted instead.
 */
export function mapWounds(wounds: FileField, ours: WoundTrack, report: Report): Wounds {
  const counts = WOUNDS.map((wound) => wounds.get(wound).number(0));
  const extraScratches = Math.min(Math.max(0, counts[0]! - ours.boxes.scratch), MOST_EXTRA_SCRATCHES);
  const track = { ...ours, boxes: { ...ours.boxes, scratch: ours.boxes.scratch + extraScratches } };
  const gravest = Math.max(VERY_HURT, counts.findLastIndex(Boolean));
  const log: Wounds["log"] = {};
  let marks: Mark[] = [];

  // The gravest first, so that each has its own box before a lesser one overflows into it.
  for (const [level, wound] of [...WOUNDS.entries()].reverse()) {
    const count = counts[level]!;
    let unplaced = 0;
    if (count) report.mapped.push(line("wounds", { wound, count }));
    for (let index = 0; index < count; index++) {
      const id = `imported-${wound}-${index}`;
      const marked = addMark(track, marks, { id, level });
      if (marked.at(-1)!.level > gravest) {
        unplaced++;
        continue;
      }
      marks = marked;
      // The least Final Damage that deals a wound of this level.
      log[id] = { kind: "wound", order: marks.length, amount: level * 2 + 1 };
    }
    const moved = count - unplaced - capacity(track, level);
    if (moved > 0) report.noted.push(line("movedWounds", { wound, count: moved }));
    if (unplaced) report.noted.push(line("unplacedWounds", { wound, count: unplaced }));
  }
  if (extraScratches) report.mapped.push(line("extraScratches", { count: extraScratches }));
  report.noted.push(...leftovers(wounds));
  return { log, scale: { extraScratches } };
}
